#include "profile/YacyForms.h"

#include "base/Tr.h"
#include "url/Percent.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace cw {

namespace {

QString decodeFormText(QString text)
{
    return toQString(percent::decoded(text.replace('+', ' ').toStdString()));
}

YacyStart readCall(QString line, int number)
{
    static const QRegularExpression page(R"((?:Crawler_p|CrawlStartExpert)\.\w+\?)");
    static const QRegularExpression quotedInCommand(
        R"re(^(?:curl|wget)\s.*?(["'])((?:(?!\1).)*\bcrawling(?:start|URL|Mode)=.*?)\1)re");
    static const QRegularExpression startParameter("(^|&|;)(crawlingstart|crawlingURL|crawlingMode|sitemapURL)(=|&|$)");
    if (const auto command = quotedInCommand.match(line); command.hasMatch())
        line = command.captured(2);
    if (const auto address = page.match(line); address.hasMatch())
        line = line.mid(address.capturedEnd());
    YacyStart start{Tr::tr("line %1").arg(number)};
    if (line.contains(startParameter))
        start.parameters = readYacyQuery(line);
    return start;
}

YacyStart readMultipart(const QString &text)
{
    static const QRegularExpression name(R"re(\bname="([^"]*)")re");
    const QString boundary = text.section('\n', 0, 0);
    YacyStart start{Tr::tr("the form")};
    for (const QString &part : ('\n' + text).split('\n' + boundary, Qt::SkipEmptyParts)) {
        if (const auto named = name.match(part.section("\n\n", 0, 0)); named.hasMatch())
            start.parameters.emplaceBack(named.captured(1), part.section("\n\n", 1));
    }
    return start;
}

const QHash<QString, QString> &parameterOfElement()
{
    static const QHash<QString, QString> names{{"depth", "crawlingDepth"},
                                               {"collections", "collection"},
                                               {"remoteIndexing", "crawlOrder"},
                                               {"crawlerURLMustMatch", "mustmatch"},
                                               {"crawlerURLMustNotMatch", "mustnotmatch"},
                                               {"crawlerIPMustMatch", "ipMustmatch"},
                                               {"crawlerIPMustNotMatch", "ipMustnotmatch"},
                                               {"crawlerCountryMustMatch", "countryMustMatchList"},
                                               {"crawlerNoLimitURLMustMatch", "crawlingDepthExtension"},
                                               {"indexURLMustMatch", "indexmustmatch"},
                                               {"indexURLMustNotMatch", "indexmustnotmatch"},
                                               {"indexContentMustMatch", "indexcontentmustmatch"},
                                               {"indexContentMustNotMatch", "indexcontentmustnotmatch"},
                                               {"domMaxPages", "crawlingDomMaxPages"},
                                               {"name", "bookmarkTitle"}};
    return names;
}

/// The XML has no start URLs. The range filter that YaCy generated names them best; failing that, the crawl's name
/// does.
QStringList guessStartUrls(const QString &mustMatch, const QString &name)
{
    static const QRegularExpression generated(R"(\\Q([^\\]+)\\E(/[^()|*\\]*?)?\.\*)");
    static const QRegularExpression host(R"(^[\w-]+(\.[\w-]+)+(:\d+)?$)");
    QStringList urls;
    for (const QRegularExpressionMatch &match : generated.globalMatch(mustMatch))
        urls << "https://" + match.captured(1) + (match.hasCaptured(2) ? match.captured(2) : "/");
    if (!urls.isEmpty())
        return urls;
    for (const QString &part : name.split(',')) {
        if (part.trimmed().contains(host))
            urls << "https://" + part.trimmed() + '/';
    }
    return urls;
}

void addRecrawl(const QString &cutOff, YacyStart &start)
{
    // "Mon Mar 02 10:00:00 CET 2026"; the day is close enough.
    const QStringList words = cutOff.split(' ', Qt::SkipEmptyParts);
    const QDate day =
        QLocale::c().toDate(QStringList{words.value(1), words.value(2), words.value(5)}.join(' '), "MMM dd yyyy");
    if (!day.isValid())
        return;
    const qint64 age = std::max<qint64>(day.daysTo(QDate::currentDate()), 0);
    start.parameters +=
        {{"recrawl", "reload"}, {"reloadIfOlderNumber", QString::number(age)}, {"reloadIfOlderUnit", "day"}};
    start.notes << Tr::tr("recrawlIfOlder: the fixed date %1 became its age today, in days: %2.").arg(cutOff).arg(age);
}

std::optional<YacyStart> readProfileElement(QXmlStreamReader &xml)
{
    YacyStart start{Tr::tr("line %1").arg(xml.lineNumber())};
    QMap<QString, QString> elements;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        elements.insert(name, xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed());
    }
    if (elements.take("status") == "system")
        return std::nullopt;
    for (const char *bookkeeping : {"handle", "userAgent", "crawlingDomFilterContent"})
        elements.remove(bookkeeping);

    const QStringList urls = guessStartUrls(elements.value("crawlerURLMustMatch"), elements.value("name"));
    start.parameters.emplaceBack("crawlingURL", urls.join('\n'));
    start.notes << Tr::tr("The XML holds no start URLs. Check the guess: %1").arg(urls.join(' '));
    start.notes << Tr::tr(
        "The XML does not hold the start mode, deletion, canonical rule, valency, vocabularies or time zone.");
    addRecrawl(elements.take("recrawlIfOlder"), start);
    if (elements.contains("cacheStrategy"))
        start.parameters.emplaceBack("cachePolicy", QStringList{"nocache", "iffresh", "ifexist", "cacheonly"}.value(
                                                        elements.take("cacheStrategy").toInt()));
    if (const int cap = elements.value("domMaxPages").toInt(); cap > 0 && cap < std::numeric_limits<int>::max())
        start.parameters.emplaceBack("crawlingDomMaxCheck", "on");
    else
        elements.remove("domMaxPages");
    if (!elements.value("crawlerCountryMustMatch").isEmpty())
        start.parameters.emplaceBack("countryMustMatchSwitch", "on");
    for (const auto &[name, value] : elements.asKeyValueRange())
        start.parameters.emplaceBack(parameterOfElement().value(name, name), value.toLower() == "true" ? "on"
                                                                             : value == "false"        ? "off"
                                                                                                       : value);
    return start;
}

Result<QList<YacyStart>> readXml(const QString &text)
{
    QList<YacyStart> starts;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"crawlProfile")
            continue;
        if (auto start = readProfileElement(xml))
            starts << std::move(*start);
    }
    if (xml.hasError())
        return Error::badInput(Tr::tr("Line %1 is not valid XML: %2").arg(xml.lineNumber()).arg(xml.errorString()));
    return starts;
}

} // namespace

/// Recorded calls leave '#', '=' and "&amp;" raw inside values, so only a bare '&' separates.
QList<std::pair<QString, QString>> readYacyQuery(QString query)
{
    static const QRegularExpression bareAmpersand("&(?!amp;)");
    // Copied from a page's source, every separator is escaped.
    if (!query.contains(bareAmpersand))
        query.replace("&amp;", "&");
    QList<std::pair<QString, QString>> parameters;
    for (const QString &pair : query.split(bareAmpersand, Qt::SkipEmptyParts))
        parameters.emplaceBack(decodeFormText(pair.section('=', 0, 0)), decodeFormText(pair.section('=', 1)));
    return parameters;
}

Result<QList<YacyStart>> readYacyForms(const QString &text)
{
    const QString unified = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    const QString content = unified.trimmed();
    if (content.startsWith('<'))
        return readXml(content);
    if (content.startsWith("--") && content.contains("form-data"))
        return QList{readMultipart(content)};
    QList<YacyStart> starts;
    for (int number = 0; const QString &line : unified.split('\n')) {
        ++number;
        if (const QString call = line.trimmed(); !call.isEmpty() && !call.startsWith('#'))
            starts << readCall(call, number);
    }
    return starts;
}

} // namespace cw
