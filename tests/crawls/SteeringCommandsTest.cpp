#include "support/Cli.h"
#include "support/TestSite.h"

#include <QJsonArray>
#include <QTest>

using namespace cw;
using namespace cw::test;

class SteeringCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void anotherProcessWatchesAndSteers()
    {
        TestSite site;
        site.serveList("/tag/", 5);
        const Cli cli;
        const auto owner = cli.launch({"crawl", site.url(), "--set", "customPPM=1"});
        QTRY_COMPARE_WITH_TIMEOUT(countOf(cli.newestCrawl(), "queued"), 5, 30'000);
        const QString handle = cli.newestCrawl()["handle"].toString();
        const auto detail = [&](const char *key) -> QJsonValue {
            return cli.run({"status", handle}).object().value(key);
        };

        QTRY_COMPARE(detail("hosts")[0]["waitingFor"].toString(), "rate");
        QCOMPARE(detail("estimate")["secondsLeft"].toInt(), 300);
        const CliResult excluded = cli.run({"change", handle, "--set", "mustnotmatch=.*/[12]"});
        QCOMPARE(countOf(excluded.object(), "rejected"), 2);
        QVERIFY(excluded.errors.contains("taken from the queue: 2"));
        QCOMPARE(countOf(cli.run({"undo", handle}).object(), "rejected"), 0);
        QCOMPARE(cli.run({"host", handle, "127.0.0.1", "pause"}).exit, 0);
        QCOMPARE(detail("hosts")[0]["state"].toString(), "paused");
        QCOMPARE(cli.run({"host", handle, "127.0.0.1", "delay", "soon"}).exit, 2);
        QCOMPARE(cli.run({"host", handle, "127.0.0.1", "delay", "0"}).exit, 0);
        QCOMPARE(cli.run({"front", handle, site.url("/tag/4")}).exit, 0);
        QCOMPARE(cli.run({"add", handle, site.url("/extra")}).exit, 0);
        QCOMPARE(cli.run({"change", handle, "--set", "crawlingPerformance=maximum"}).exit, 0);
        QCOMPARE(cli.run({"pause", "--all"}).object()["state"].toString(), "paused");
        QCOMPARE(cli.run({"host", handle, "127.0.0.1", "resume"}).exit, 0);
        QCOMPARE(detail("changes").toArray().size(), 8);
        QCOMPARE(cli.run({"resume", handle}).exit, 0);

        QCOMPARE(countOf(Cli::finish(*owner).object(), "indexed"), 7);
        QCOMPARE(site.pageRequests().at(1).target, "/tag/4");
    }

    void retryRunsTheCrawlIfNoOneElseDoes()
    {
        TestSite site;
        site.serveList("/p", 1);
        site.serve("/p1", HttpResponse{.status = 404});
        const Cli cli;
        const QString handle = cli.run({"crawl", site.url(), "--preset", "own-site"}).object()["handle"].toString();
        site.serve("/p1", page("back"));
        const CliResult retried = cli.run({"retry", handle});
        QCOMPARE(retried.exit, 0);
        QCOMPARE(countOf(retried.object(), "indexed"), 2);
    }
};

QTEST_GUILESS_MAIN(SteeringCommandsTest)
#include "SteeringCommandsTest.moc"
