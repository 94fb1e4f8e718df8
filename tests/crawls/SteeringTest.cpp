#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class SteeringTest : public QObject
{
    Q_OBJECT

private slots:
    void aPausedHostWaitsWhileOthersGoOnAndAcrossARestart()
    {
        TestSite first;
        TestSite second("127.0.0.2");
        first.serveList("/p", 5);
        second.serveList("/p", 5);
        TestCrawler crawler;
        const QString handle = crawler.start(first.url(), {"crawlingURL=" + second.url(), "delayMs=60000"});
        crawler.send({.command = Command::PauseHost, .handle = handle, .host = "127.0.0.2"});
        crawler.send({.command = Command::ChangeRules, .handle = handle, .settings = {"delayMs=0"}});
        QTRY_COMPARE(crawler.status(handle).estimate.kind, Estimate::Kind::Blocked);
        QCOMPARE(crawler.status(handle).estimate.hosts, QStringList{"127.0.0.2"});
        QCOMPARE(first.pageRequests().size(), 6);

        crawler.restart();
        QVERIFY(crawler.status(handle).wasInterrupted);
        QVERIFY(!crawler.send({.command = Command::Resume, .handle = handle}).wasInterrupted);
        QTest::qWait(200);
        QCOMPARE(crawler.host(handle, "127.0.0.2").waitingFor, Wait::HostPaused);
        QVERIFY(second.pageRequests().empty());
        crawler.send({.command = Command::ResumeHost, .handle = handle, .host = "127.0.0.2"});
        QCOMPARE(crawler.waitForEnd(handle).pages, 12);
    }

    void aDroppedHostIsLeftOutUntilThatIsUndone()
    {
        TestSite kept;
        TestSite dropped("127.0.0.2");
        kept.serve("/", page("home", {dropped.url("/later")}));
        dropped.serveList("/p", 2);
        TestCrawler crawler;
        const QString handle = crawler.start(kept.url(), {"crawlingURL=" + dropped.url(), "delayMs=60000"});
        crawler.send({.command = Command::DropHost, .handle = handle, .host = "127.0.0.2"});
        crawler.send({.command = Command::DelayHost, .handle = handle, .host = "127.0.0.1", .delayMs = 0});
        QCOMPARE(crawler.waitForEnd(handle).state, CrawlState::Finished);
        QCOMPARE(crawler.reason(dropped.url()), "host-dropped");
        QCOMPARE(crawler.reason(dropped.url("/later")), "host-dropped");
        QCOMPARE(crawler.host(handle, "127.0.0.2").waitingFor, Wait::Dropped);
        QVERIFY(dropped.pageRequests().empty());

        crawler.send({.command = Command::Undo, .handle = handle});
        QCOMPARE(crawler.send({.command = Command::Undo, .handle = handle}).count(Outcome::Queued), 2);
        QCOMPARE(crawler.resume(handle, {"delayMs=0"}).pages, 5);
        QCOMPARE(crawler.damage(), "");
    }

    void aHostsDelayChangesMidCrawlAndBindsNoOther()
    {
        TestSite fast;
        TestSite slow("127.0.0.2");
        fast.serveList("/p", 100);
        slow.serveList("/p", 3);
        TestCrawler crawler;
        const QString handle =
            crawler.start(fast.url(), {"crawlingURL=" + slow.url(), R"(hosts={"127.0.0.2": {"delayMs": 2000}})"});
        QTRY_COMPARE_WITH_TIMEOUT(crawler.host(handle, "127.0.0.2").done, 2, 30'000);
        QVERIFY(slow.smallestGap() >= Seconds(2));
        // At four pages a second, the fast host would need 25 s.
        QCOMPARE(fast.pageRequests().size(), 101);

        crawler.send({.command = Command::DelayHost, .handle = handle, .host = "127.0.0.2", .delayMs = 1000});
        const HostStatus changed = crawler.host(handle, "127.0.0.2");
        QCOMPARE(changed.delay, Seconds(1));
        QVERIFY(changed.waitLeft <= Seconds(1));
        crawler.waitForEnd(handle);
        QVERIFY(slow.smallestGap() >= Seconds(1));
        QVERIFY(slow.smallestGap() < Seconds(2));
    }

    void movedUrlsAreLoadedNextInTheOrderGiven()
    {
        TestSite site;
        site.serveList("/p", 3000);
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"customPPM=1"});
        QTRY_COMPARE(crawler.status(handle).pages, 1);
        // One is among the tasks that the network already has, and one lies beyond them.
        crawler.send({.command = Command::MoveToFront,
                      .handle = handle,
                      .urls = {site.url("/p2999?utm_source=x"), site.url("/p7")}});
        QVERIFY(!crawler.call({.command = Command::MoveToFront, .handle = handle, .urls = {site.url()}}));
        crawler.resume(handle, {"customPPM=0", "maxPages=5"});
        QStringList order;
        for (const HttpRequest &request : site.pageRequests())
            order << request.target;
        QCOMPARE(order, (QStringList{"/", "/p2999", "/p7", "/p1", "/p2"}));
    }

    void addedStartPointsWidenTheRange_data()
    {
        QTest::addColumn<bool>("isFromList");
        QTest::newRow("typed") << false;
        QTest::newRow("list") << true;
    }

    void addedStartPointsWidenTheRange()
    {
        QFETCH(bool, isFromList);
        TestSite first;
        TestSite second("127.0.0.2");
        first.serve("/", page("home", {second.url("/linked")}));
        second.serveList("/p", 2);
        TestCrawler crawler;
        const QString handle =
            crawler
                .crawl(first.url(), isFromList ? QStringList{"crawlingMode=file", "crawlingFile$file=" + first.url()}
                                               : QStringList())
                .handle;
        QCOMPARE(crawler.reason(second.url("/linked")), "out-of-range");
        QVERIFY(
            crawler.call({.command = Command::AddStartPoints, .handle = handle, .urls = {second.url(), "not a url"}})
                .error()
                .message.contains("not a url"));
        crawler.send({.command = Command::AddStartPoints, .handle = handle, .urls = {"", ' ' + second.url()}});
        QCOMPARE(crawler.waitForEnd(handle).pages, 5);
        QCOMPARE(first.pageRequests().size(), 1);
        QCOMPARE(crawler.damage(), "");
    }

    void retryRequestsOnlyTheFailures()
    {
        TestSite site;
        site.serveList("/p", 19);
        const QStringList broken{"/p2", "/p5", "/p7"};
        for (const QString &target : broken)
            site.serve(target, HttpResponse{.status = 500});
        TestCrawler crawler;
        const QString handle = crawler.crawl(site.url(), {"retries=0"}).handle;
        for (const QString &target : broken)
            site.serve(target, page("repaired"));
        site.clearLog();

        crawler.send({.command = Command::Retry, .handle = handle, .urls = {site.url("/p5")}});
        QCOMPARE(crawler.waitForEnd(handle).count(Outcome::Failed), 2);
        crawler.send({.command = Command::Retry, .handle = handle});
        QCOMPARE(crawler.waitForEnd(handle).count(Outcome::Failed), 0);
        QCOMPARE(site.pageTargets(), broken);
        QCOMPARE(crawler.documents().size(), 20);
        QVERIFY(!crawler.call({.command = Command::Retry, .handle = handle}));
    }

    void aHeldHostIsRetriedWhileTheCrawlRuns()
    {
        TestSite busy;
        TestSite down("127.0.0.2");
        busy.serve("/", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        down.serveList("/p", 2);
        down.close();
        TestCrawler crawler;
        const QString handle = crawler.start(busy.url(), {"crawlingURL=" + down.url(), "retries=0"});
        QTRY_COMPARE(crawler.host(handle, "127.0.0.2").waitingFor, Wait::Held);
        down.reopen();
        crawler.send({.command = Command::Retry, .handle = handle, .host = "127.0.0.2"});
        QTRY_COMPARE(crawler.status(handle).pages, 3);
        QCOMPARE(busy.requestCount("/"), 1);
        crawler.send({.command = Command::Terminate, .handle = handle});
    }

    void pauseAllLeavesEndedCrawlsAlone()
    {
        TestSite site;
        site.serveList("/p", 2);
        TestCrawler crawler;
        const QString finished = crawler.crawl(site.url()).handle;
        const QStringList running{crawler.start(site.url(), {"customPPM=1"}),
                                  crawler.start(site.url(), {"customPPM=1"})};
        QCOMPARE(crawler.call({.command = Command::PauseAll})->size(), 2);
        for (const QString &handle : running)
            QCOMPARE(crawler.status(handle).state, CrawlState::Paused);
        QCOMPARE(crawler.status(finished).state, CrawlState::Finished);
        QVERIFY(crawler.call({.command = Command::PauseHost, .handle = finished, .host = "nosuch.test"})
                    .error()
                    .message.contains("nosuch.test"));
    }
};

QTEST_GUILESS_MAIN(SteeringTest)
#include "SteeringTest.moc"
