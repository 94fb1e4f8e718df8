#include "support/Cli.h"
#include "support/FakeSolr.h"
#include "support/Files.h"
#include "support/GeneratedSite.h"
#include "support/TestCrawler.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

CrawlStatus runScheduled(TestCrawler &crawler, const QString &url, const QStringList &settings)
{
    const WallTime lastStart = *crawler.workspace().query(
        [](Database &database) { return WallTime(database.number<Milliseconds>("SELECT last_start FROM series")); });
    const Request request{
        .command = Command::Start, .profile = profileFor(url, settings), .due = DueRun{wallNow(), lastStart}};
    return crawler.waitForEnd(crawler.send(request).handle);
}

int64_t countDatabasePages(const TestCrawler &crawler)
{
    return *crawler.workspace().query([](Database &database) { return database.number("PRAGMA page_count"); });
}

QString getHandle(const CliResult &result)
{
    return result.object()["handle"].toString();
}

} // namespace

class HistoryTest : public QObject
{
    Q_OBJECT

private slots:
    void rollbackCountsFirstAndReachesSearchAndSolr()
    {
        GeneratedSite site(20);
        FakeSolr solr;
        const Cli cli;
        const QStringList crawl{"crawl", site.url(), "--preset=own-site"};
        const QString first = getHandle(cli.run(crawl));
        const QByteArray firstExport = cli.run({"export", "documents"}).output;
        site.articles["/3"].text += " vandalised";
        site.rewrite("/added");
        site.server.serve("/4", HttpResponse{.status = 404});
        const QString second = getHandle(cli.run(crawl));
        const QByteArray secondExport = cli.run({"export", "documents"}).output;
        QCOMPARE(cli.run({"publish", "--solr", solr.address()}).exit, 0);

        const CliResult counted = cli.run({"rollback", first});
        QCOMPARE(counted.exit, 2);
        // The start page has changed too: it links to the new page.
        QCOMPARE(counted.object(),
                 QJsonObject({{"documents", 4}, {"restored", 1}, {"reverted", 2}, {"removed", 1}, {"applied", false}}));
        QCOMPARE(cli.run({"export", "documents"}).output, secondExport);

        QCOMPARE(cli.run({"rollback", first, "--yes"}).exit, 0);
        QCOMPARE(cli.run({"export", "documents"}).output, firstExport);
        QCOMPARE(cli.run({"search", "vandalised"}).objects().size(), 0);
        QCOMPARE(cli.run({"publish", "--solr", solr.address()}).object()["deleted"], 1);
        QCOMPARE(solr.documents(), cli.documents());

        QCOMPARE(cli.run({"rollback", second, "--yes"}).exit, 0);
        QCOMPARE(cli.run({"export", "documents"}).output, secondExport);
        QCOMPARE(cli.run({"search", "vandalised"}).objects().size(), 1);
        QCOMPARE(cli.run({"rollback", "nosuch", "--yes"}).exit, 1);
        QCOMPARE(findDamage(cli.workspace()), "");
    }

    void rollbackUndoesAnApprovedMassLoss()
    {
        GeneratedSite site(20);
        TestCrawler crawler;
        const QString first = crawler.crawl(site.url()).handle;
        const auto documents = crawler.documents();
        site.replaceInnerPages([](const HttpRequest &) { return HttpResponse{.status = 404}; });
        const QString second = crawler.crawl(site.url()).handle;
        crawler.send({.command = Command::Approve, .handle = second});
        crawler.send({.command = Command::Rollback, .handle = first});
        QCOMPARE(crawler.documents(), documents);
        crawler.send({.command = Command::Rollback, .handle = second});
        QCOMPARE(crawler.documents().size(), 1);
        QCOMPARE(crawler.damage(), "");
    }

    void retryOfAnOldCrawlKeepsItsSnapshot()
    {
        GeneratedSite site(10);
        TestCrawler crawler;
        site.server.serve("/4", HttpResponse{.status = 403});
        const QString first = crawler.crawl(site.url()).handle;
        const auto documents = crawler.documents();
        site.rewrite("/3");
        crawler.crawl(site.url());
        crawler.waitForEnd(crawler.send({.command = Command::Retry, .handle = first}).handle);
        crawler.send({.command = Command::Rollback, .handle = first});
        QCOMPARE(crawler.documents(), documents);
    }

    void rollbackWaitsForAnUnfinishedCrawlAndSparesOtherProfiles()
    {
        GeneratedSite site(5);
        GeneratedSite other(5, 2);
        TestCrawler crawler;
        const QString first = crawler.crawl(site.url()).handle;
        crawler.crawl(other.url());
        const auto documents = crawler.documents();
        site.rewrite("/");
        site.server.serve("/5", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        const QString running = crawler.start(site.url());
        QTRY_VERIFY(crawler.documents() != documents);
        QVERIFY(getErrorMessage(crawler.call({.command = Command::Rollback, .handle = first})).contains(running));
        crawler.send({.command = Command::Terminate, .handle = running});
        crawler.send({.command = Command::Rollback, .handle = first});
        QCOMPARE(crawler.documents(), documents);
    }

    void diskUseIsBoundedByTheKeptCrawls()
    {
        GeneratedSite site(50);
        TestCrawler crawler;
        int64_t earlyPageCount = 0;
        for (int run = 1; run <= 40; ++run) {
            for (const QString &target : site.articles.keys())
                site.rewrite(target);
            runScheduled(crawler, site.url(), {"keepCrawls=3"});
            earlyPageCount = run == 8 ? countDatabasePages(crawler) : earlyPageCount;
        }
        QCOMPARE(crawler.call({})->size(), 3);
        QCOMPARE_LT(countDatabasePages(crawler), earlyPageCount * 11 / 10);
        QCOMPARE(crawler.damage(), "");
    }

    void retentionKeepsTheLastHealthyCrawl()
    {
        GeneratedSite site(10);
        TestCrawler crawler;
        const QStringList settings{"keepCrawls=1", "retries=0"};
        const QString healthy = runScheduled(crawler, site.url(), settings).handle;
        site.replaceInnerPages([](const HttpRequest &) { return HttpResponse{.status = 500}; });
        for (int run = 0; run < 3; ++run)
            runScheduled(crawler, site.url(), settings);
        QCOMPARE(crawler.call({})->size(), 2);
        QVERIFY(crawler.call({.command = Command::Rollback, .handle = healthy}));
    }

    void collectionsAndFieldsBelongToTheirProfile()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = "<p class=author>Ada</p><p class=price>Twelve</p>"});
        const Cli cli;
        const auto crawl = [&](const QString &name, const QString &field) {
            writeFile(cli.path("profile.json"),
                      QJsonDocument(QJsonObject{{"format", 1}, {"name", name}, {"options", QJsonObject()}}).toJson());
            cli.run({"crawl", site.url(), "--profile", cli.path("profile.json"), "--set=collection=" + name,
                     QString("--set=vocabulary_%1_class=%1").arg(field)});
        };
        crawl("support", "author");
        const QByteArray supportOnly = cli.run({"export", "documents"}).output;
        crawl("trial", "price");
        const QJsonObject shared = cli.run({"export", "documents"}).object();
        QCOMPARE(shared["collections"], QJsonArray({"support", "trial"}));
        QCOMPARE(shared["fields"], QJsonObject({{"author", "Ada"}, {"price", "Twelve"}}));
        QCOMPARE(cli.run({"search", "Twelve", "--collection=support", "--field=author=Ada"}).objects().size(), 1);
        QCOMPARE(findDamage(cli.workspace()), "");

        QCOMPARE(cli.run({"delete", "collection", "trial", "--yes"}).exit, 0);
        QCOMPARE(cli.run({"export", "documents"}).output, supportOnly);
        QCOMPARE(findDamage(cli.workspace()), "");
    }

    void deletedWordsLeaveTheDatabaseFileAndTheHistory()
    {
        GeneratedSite site(60);
        const Cli cli;
        const QStringList crawl{"crawl", site.url(), "--preset=own-site"};
        site.articles["/7"] = {"qqxtitleword", "qqyoldword " + site.articles["/7"].text};
        const QString first = getHandle(cli.run(crawl));
        site.articles["/7"].text.replace("qqyoldword", "qqznewword");
        cli.run(crawl);
        const auto readWorkspace = [&cli] {
            const QString log = cli.workspace().databaseFile() + "-wal";
            return readFile(cli.workspace().databaseFile()) + (QFile::exists(log) ? readFile(log) : QByteArray());
        };
        QVERIFY(readWorkspace().contains("newword"));
        QCOMPARE(cli.run({"delete", "document", site.url("/7"), "--yes"}).exit, 0);
        for (const char *word : {"titleword", "oldword", "newword"})
            QVERIFY2(!readWorkspace().contains(word), word);
        cli.run({"rollback", first, "--yes"});
        QCOMPARE(cli.documents().size(), 60);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "HistoryTest.moc"
