#include "api/YacyApi.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/YacyImport.h"
#include "service/StatusJson.h"
#include "store/Views.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QThread>
#include <QXmlStreamWriter>

namespace cw {

namespace {

constexpr std::string_view monitorParameters = "pause continue terminate handle queues_terminate_all "
                                               "crawlingPerformance customPPM latencyFactor MaxSameHostInQueue "
                                               "hidewebstructuregraph showwebstructuregraph";

class CrawlerCall
{
public:
    CrawlerCall(const ApiCall &call, Backend &backend) : m_call(call), m_backend(backend) {}

    ApiAnswer answer()
    {
        // A start that is refused must leave the rest of the call undone.
        std::optional<Profile> profile;
        if (m_call.parameter("crawlingstart")) {
            Imported imported = import();
            if (!imported.faults.isEmpty())
                return ApiAnswer::refusal(400, imported.faults.join('\n'));
            if (auto refusal = m_backend.checkReach(imported.profile))
                return std::move(*refusal);
            m_adjusted += imported.notes;
            profile = std::move(imported.profile);
        } else if (m_call.parameter("crawlingURL")) {
            m_adjusted << Tr::tr("crawlingstart is missing, so no crawl is started.");
        }
        QJsonObject result;
        steer();
        if (profile)
            result.insert("handle", send({.command = Command::Start, .profile = std::move(profile)}).value(0).handle);
        setSpeed();
        QJsonArray crawls;
        for (const CrawlStatus &crawl : send({}))
            crawls.append(toJson(crawl, false));
        if (m_error)
            return ApiAnswer::failure(*m_error);
        result.insert("crawls", crawls);
        result.insert("adjusted", QJsonArray::fromStringList(m_adjusted));
        return ApiAnswer::of(result);
    }

private:
    /// Does nothing after an error.
    QList<CrawlStatus> send(Request request)
    {
        const Reply reply = m_error ? *m_error : m_backend.call(std::move(request));
        if (reply)
            return {reply->begin(), reply->end()};
        m_error = reply.error();
        return {};
    }

    Imported import() const
    {
        YacyStart start{.parameters = m_call.parameters};
        start.parameters.removeIf(
            [](const auto &parameter) { return ascii::hasWord(monitorParameters, parameter.first.toStdString()); });
        // A browser's form, and curl -F, send the file itself under the name of its path.
        const bool isUploaded = m_call.headers.value("content-type").startsWith("multipart/", Qt::CaseInsensitive) &&
                                m_call.parameter("crawlingFile").value_or("").contains(QRegularExpression(R"(\n|://)"));
        for (auto &[name, value] : start.parameters) {
            if (isUploaded && name == "crawlingFile")
                name += "$file";
        }
        return importYacy(start);
    }

    bool namesLocalQueue(const char *parameter)
    {
        const std::optional<QString> queue = m_call.parameter(parameter);
        if (queue && *queue != "localcrawler")
            m_adjusted << Tr::tr("%1=%2 has no effect: there is only the queue localcrawler.").arg(parameter, *queue);
        return queue == "localcrawler";
    }

    void steer()
    {
        if (m_call.parameter("queues_terminate_all"))
            send({.command = Command::TerminateAll});
        if (m_call.parameter("terminate"))
            send({.command = Command::Terminate, .handle = m_call.parameter("handle").value_or("")});
        if (m_call.parameter("terminate") || m_call.parameter("queues_terminate_all"))
            m_adjusted << Tr::tr("A terminated crawl keeps its queue, and can be resumed.");
        if (namesLocalQueue("continue")) {
            for (const CrawlStatus &crawl : send({})) {
                if (crawl.state == CrawlState::Paused)
                    send({.command = Command::Resume, .handle = crawl.handle});
            }
        }
        if (namesLocalQueue("pause"))
            send({.command = Command::PauseAll});
        if (m_call.parameter("hidewebstructuregraph") || m_call.parameter("showwebstructuregraph"))
            m_adjusted << Tr::tr("The structure graph is shown and hidden in the window alone.");
    }

    void setSpeed()
    {
        const QString level = m_call.parameter("crawlingPerformance").value_or("").toLower();
        QStringList settings;
        for (const char *name : {"customPPM", "latencyFactor", "MaxSameHostInQueue"}) {
            if (const QString value = m_call.parameter(name).value_or(""); !value.isEmpty())
                settings << name + ('=' + value);
        }
        if (!m_call.parameter("crawlingPerformance")) {
            if (!settings.isEmpty())
                m_adjusted
                    << Tr::tr("As in YaCy, these are read only with crawlingPerformance: %1.").arg(settings.join(", "));
            return;
        }
        if (level == "minimum" || level == "maximum")
            settings << "crawlingPerformance=" + level;
        for (const CrawlStatus &crawl : send({})) {
            if (!crawl.hasEnded())
                send({.command = Command::ChangeRules, .handle = crawl.handle, .settings = settings});
        }
        m_adjusted << Tr::tr("The speed is set for the crawls that have not ended, and not for later ones. What is not "
                             "named stays as it is.");
    }

    const ApiCall &m_call;
    Backend &m_backend;
    QStringList m_adjusted;
    std::optional<Error> m_error;
};

struct Totals {
    double pagesPerSecond = 0;
    int64_t bytes = 0;
    int64_t loading = 0;
    int64_t queued = 0;
    int running = 0;
    int paused = 0;
};

Totals totalsOf(const std::vector<CrawlStatus> &crawls)
{
    Totals totals;
    for (const CrawlStatus &crawl : crawls) {
        totals.pagesPerSecond += crawl.pagesPerSecond;
        totals.bytes += crawl.bytes;
        totals.loading += crawl.loading;
        totals.queued += crawl.hasEnded() ? 0 : crawl.count(Outcome::Queued);
        totals.running += crawl.state == CrawlState::Running;
        totals.paused += crawl.state == CrawlState::Paused;
    }
    return totals;
}

/// XML has no way to write most control characters.
QString asXmlText(QString text)
{
    static const QRegularExpression forbidden(R"([\p{Cc}\x{fffe}\x{ffff}])");
    return text.replace(forbidden, " ");
}

} // namespace

ApiAnswer answerCrawler(const ApiCall &call, Backend &backend)
{
    return CrawlerCall(call, backend).answer();
}

ApiAnswer answerYacyStatus(Backend &backend)
{
    const Reply crawls = backend.call({});
    const Result<int64_t> documents = crawls ? backend.workspace().query(views::countDocuments) : crawls.error();
    if (!documents)
        return ApiAnswer::failure(documents.error());
    const Totals totals = totalsOf(*crawls);
    ApiAnswer answer{.type = "text/xml; charset=utf-8"};
    QXmlStreamWriter xml(&answer.body);
    const auto writeGroup = [&xml](const char *group, std::initializer_list<std::pair<const char *, QString>> values) {
        xml.writeStartElement(group);
        for (const auto &[name, value] : values)
            xml.writeTextElement(name, asXmlText(value));
        xml.writeEndElement();
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("status");
    xml.writeTextElement("ppm", QString::number(qRound64(60 * totals.pagesPerSecond)));
    xml.writeTextElement("processors", QString::number(QThread::idealThreadCount()));
    writeGroup("traffic", {{"crawler", QString::number(totals.bytes)}});
    writeGroup("dbsize", {{"urlpublictext", QString::number(*documents)}});
    writeGroup("loaderqueue", {{"size", QString::number(totals.loading)}});
    writeGroup("localcrawlerqueue", {{"size", QString::number(totals.queued)},
                                     {"state", totals.paused > 0 && totals.running == 0 ? "paused" : "running"}});
    // Scripts add up YaCy's four queues to learn when a crawl is done. All that we have is in the first.
    for (const char *queue : {"limitcrawlerqueue", "remotecrawlerqueue", "noloadcrawlerqueue"})
        writeGroup(queue, {{"size", "0"}, {"state", "running"}});
    xml.writeStartElement("crawls");
    xml.writeAttribute("count", QString::number(totals.running + totals.paused));
    for (const CrawlStatus &crawl : *crawls) {
        if (!crawl.hasEnded())
            writeGroup("crawl", {{"name", crawl.name},
                                 {"count", QString::number(crawl.pages)},
                                 {"handle", crawl.handle},
                                 {"status", "alive"}});
    }
    xml.writeEndDocument();
    return answer;
}

} // namespace cw
