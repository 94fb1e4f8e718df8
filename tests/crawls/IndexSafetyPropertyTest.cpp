#include "support/ContentEncoder.h"
#include "support/GeneratedSite.h"
#include "support/TestCrawler.h"

#include <QTest>

#include <list>

using namespace cw;
using namespace cw::test;

namespace {

enum class OutageKind {
    Maintenance,
    UnknownLanguage,
    InTemplate,
    Parking,
    Challenge,
    LoginForm,
    Noindex,
    Empty,
    Accepted,
    ServerError,
    Truncated,
    Redirect,
    Count,
};

HttpResponse makeOutageResponse(OutageKind kind, const QString &message, GeneratedSite &site,
                                const HttpRequest &request)
{
    const QString id = QString::number(site.random.generate64(), 16);
    const auto makePage = [](const QString &markup) { return HttpResponse{.body = markup.toUtf8()}; };
    switch (kind) {
    case OutageKind::Maintenance: return makePage("<title>Sorry</title>Down for maintenance. Request id " + id);
    case OutageKind::UnknownLanguage: return makePage("<title>Vefur</title>" + message + ' ' + id);
    case OutageKind::InTemplate: return site.render({"Villa", message + ' ' + generateWords(site.random, 1)});
    case OutageKind::Parking: return makePage("<title>Vefur</title>" + site.url(request.target) + ' ' + message);
    case OutageKind::Challenge:
        return makePage(message + "<script>document.cookie = 'proof=" + id + "'; location.reload()</script>");
    case OutageKind::LoginForm: return makePage("<title>Vefur</title><form>" + message + "<input type=password>");
    case OutageKind::Noindex: return makePage("<meta name=robots content=noindex>" + message + ' ' + id);
    case OutageKind::Empty: return {};
    case OutageKind::Accepted: return {.status = 202};
    case OutageKind::ServerError: return {.status = 500};
    case OutageKind::Truncated:
        return {.body = encodeContent("gzip", site.render(site.articles.value(request.target)).body).first(150),
                .headers = {"Content-Encoding: gzip"}};
    case OutageKind::Redirect:
    case OutageKind::Count: break;
    }
    return request.target == "/closed" ? HttpResponse{.status = 500} : redirect("/closed");
}

/// Up to three sites, a crawler, and every text that each page has really had.
class Simulation
{
public:
    explicit Simulation(quint32 seed) : m_random(seed)
    {
        for (int siteCount = m_random.bounded(1, 4); siteCount > 0; --siteCount) {
            GeneratedSite &site = m_sites.emplace_back(m_random.bounded(12, 40), m_random.generate());
            site.header = generateWords(m_random, m_random.bounded(300));
            m_settings << "crawlingURL=" + site.url();
        }
    }

    void editSites()
    {
        for (GeneratedSite &site : m_sites) {
            const double rewrittenShare = std::array{0.0, 0.1, 0.5, 1.0}.at(m_random.bounded(4));
            for (const QString &target : site.articles.keys()) {
                if (m_random.generateDouble() < rewrittenShare)
                    site.rewrite(target);
                else if (m_random.bounded(10) == 0)
                    site.articles[target].text += ' ' + generateWords(m_random, 5);
            }
            if (m_random.bounded(3) == 0)
                site.footer = generateWords(m_random, m_random.bounded(100));
            if (m_random.bounded(3) == 0)
                site.rewrite("/new-" + generateWords(m_random, 1));
            for (const auto &[target, article] : site.articles.asKeyValueRange())
                m_realTexts[site.url(target)] << article.text;
        }
    }

    /// One or all hosts fail for a share of their pages, from a random request on.
    void startOutage()
    {
        const auto kind = OutageKind(m_random.bounded(int(OutageKind::Count)));
        const QString message = generateWords(m_random, m_random.bounded(8, 18));
        const int percent = std::array{5, 20, 60, 100}.at(m_random.bounded(4));
        const int onlySite = m_random.bounded(-1, int(m_sites.size()));
        for (int index = 0; GeneratedSite &site : m_sites) {
            if (onlySite >= 0 && index++ != onlySite)
                continue;
            const int firstRequest =
                m_random.bounded(2) *
                m_random.bounded(int(site.articles.keys().filter(QRegularExpression("\\d")).size()) - 4);
            // If only one document changes, keeps the template and has no known phrase, that cannot be told from an
            // edit.
            // So at least two of the numbered pages fail, which all have documents.
            const int minCount = kind == OutageKind::InTemplate ? 2 : 1;
            site.outage = [=, &site, requestCount = 0, failedCount = 0](const HttpRequest &request) mutable {
                const bool fails =
                    requestCount++ >= firstRequest &&
                    (failedCount < minCount || site.random.bounded(100) < percent || request.target == "/closed");
                failedCount += fails;
                return fails ? std::optional(makeOutageResponse(kind, message, site, request)) : std::nullopt;
            };
        }
    }

    void endOutage()
    {
        for (GeneratedSite &site : m_sites)
            site.outage = {};
    }

    CrawlStatus crawl()
    {
        const CrawlStatus status = crawler.crawl(m_sites.front().url(), m_settings);
        return crawler.send({.command = Command::ApproveCleanUp, .handle = status.handle});
    }

    /// Returns one of `urls` whose document is missing, or has a text that its page has never had.
    QString findLostDocument(const QStringList &urls) const
    {
        const QMap<QString, QString> documents = crawler.documents();
        for (const QString &url : urls) {
            if (std::ranges::none_of(m_realTexts[url],
                                     [&](const QString &text) { return documents[url].contains(text); }))
                return url + ": " + documents[url];
        }
        return {};
    }

    /// Returns a page whose document is not its current text.
    QString findStaleDocument() const
    {
        const QMap<QString, QString> documents = crawler.documents();
        for (const GeneratedSite &site : m_sites) {
            for (const auto &[target, article] : site.articles.asKeyValueRange()) {
                if (documents[site.url(target)] !=
                    QString(site.header + '\n' + article.text + '\n' + site.footer).trimmed())
                    return site.url(target);
            }
        }
        return {};
    }

    QStringList getPageUrls() const { return m_realTexts.keys(); }

    QStringList exportDocuments() const
    {
        return *crawler.workspace().query([](Database &database) {
            QStringList rows;
            TableSource{Table::Documents}.forEachRow(
                database, [&rows](const QJsonArray &row) { rows << QJsonDocument(row).toJson(); });
            return rows;
        });
    }

    TestCrawler crawler;

private:
    QRandomGenerator m_random;
    std::list<GeneratedSite> m_sites;
    QStringList m_settings{"retries=0", "deleteold=on"};
    QMap<QString, QStringList> m_realTexts;
};

} // namespace

/// Set SEED to run other cases, and SEED_COUNT to run more.
class IndexSafetyPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void outagesLoseNothingAndRollbackIsExact_data()
    {
        QTest::addColumn<int>("seed");
        const int firstSeed = qEnvironmentVariableIntValue("SEED");
        for (int offset = 0; offset < qEnvironmentVariable("SEED_COUNT", "25").toInt(); ++offset)
            QTest::addRow("seed %d", firstSeed + offset) << firstSeed + offset;
    }

    void outagesLoseNothingAndRollbackIsExact()
    {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        Simulation simulation(random.generate());
        std::vector<std::pair<QString, QStringList>> exportsByCrawl;
        QStringList indexedUrls;
        for (int round = 0; round < 8; ++round) {
            simulation.editSites();
            const bool isHealthy = round == 0 || round == 7 || random.bounded(3) == 0;
            if (!isHealthy)
                simulation.startOutage();
            const CrawlStatus status = simulation.crawl();
            simulation.endOutage();
            QCOMPARE(simulation.findLostDocument(indexedUrls), "");
            if (isHealthy) {
                QCOMPARE(status.attention, QStringList());
                QCOMPARE(simulation.findStaleDocument(), "");
                indexedUrls = simulation.getPageUrls();
            }
            exportsByCrawl.emplace_back(status.handle, simulation.exportDocuments());
        }

        std::ranges::shuffle(exportsByCrawl, random);
        for (const bool deletesCrawls : {false, true}) {
            for (const auto &[handle, rows] : exportsByCrawl) {
                simulation.crawler.send({.command = Command::Rollback, .handle = handle});
                QCOMPARE(simulation.exportDocuments(), rows);
                if (deletesCrawls)
                    QVERIFY(simulation.crawler.call(
                        {.command = Command::Delete, .deletion = {Deletion::Kind::Crawl, handle}}));
            }
        }
        simulation.crawl();
        QCOMPARE(simulation.findStaleDocument(), "");
        QCOMPARE(simulation.crawler.damage(), "");
    }
};

QTEST_GUILESS_MAIN(IndexSafetyPropertyTest)
#include "IndexSafetyPropertyTest.moc"
