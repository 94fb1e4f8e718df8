#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class ControlTest : public QObject
{
    Q_OBJECT

private slots:
    void pauseLetsTransfersFinishAndResumeGoesOn()
    {
        TestSite site;
        site.serveTree(40, Milliseconds(40));
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"MaxSameHostInQueue=2"});
        QTRY_VERIFY(crawler.status(handle).pages >= 3);
        QCOMPARE(crawler.call({.command = Command::Pause, .handle = handle})->front().state, CrawlState::Paused);
        // This answer comes through the network thread, which has therefore seen the pause.
        QCOMPARE(crawler.status(handle).hosts.at(0).waitingFor, Wait::Paused);
        QTRY_COMPARE(crawler.status(handle).loading, 0);
        const int64_t loaded = crawler.status(handle).pages;
        QTest::qWait(300);
        QCOMPARE(int64_t(site.pageRequests().size()), loaded);

        QCOMPARE(crawler.resume(handle).pages, 40);
        QCOMPARE(site.pageRequests().size(), 40);
    }

    void quittingInterruptsACrawlAndRepeatsNothing()
    {
        TestSite site;
        site.serveTree(40, Milliseconds(40));
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"MaxSameHostInQueue=2"});
        QTRY_VERIFY(crawler.status(handle).pages >= 3);
        crawler.restart();
        QCOMPARE(crawler.status(handle).state, CrawlState::Paused);
        QCOMPARE(crawler.resume(handle).pages, 40);
        QCOMPARE(site.pageRequests().size(), 40);
    }

    void terminateKeepsPagesAndQueueAndSparesOtherCrawls()
    {
        TestSite stuck;
        TestSite other("127.0.0.2");
        stuck.serveTree(3);
        stuck.serve("/1", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        other.serve("/", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        TestCrawler crawler;
        const QString first = crawler.start(stuck.url());
        const QString second = crawler.start(other.url());
        QTRY_COMPARE(stuck.requestCount("/1"), 1);

        const CrawlStatus ended = crawler.call({.command = Command::Terminate, .handle = first})->front();
        QCOMPARE(ended.state, CrawlState::Terminated);
        QCOMPARE(ended.count(Outcome::Queued), 2);
        QCOMPARE(crawler.search("word0"), QStringList{stuck.url()});
        QCOMPARE(crawler.status(second).state, CrawlState::Running);

        const Reply all = crawler.call({.command = Command::TerminateAll});
        QCOMPARE(all->size(), 1);
        QCOMPARE(crawler.status(second).state, CrawlState::Terminated);

        stuck.serve("/1", page("unstuck"));
        QCOMPARE(crawler.resume(first).pages, 3);
        QCOMPARE(crawler.damage(), "");
    }

    void aBadRequestChangesNothing()
    {
        TestCrawler crawler;
        QVERIFY(!crawler.call(
            {.command = Command::Start, .profile = Profile{.startUrls = {"a.test"}, .mustMatch = {"("}}}));
        QVERIFY(crawler.call({.command = Command::Pause, .handle = "nosuch"}).error().message.contains("nosuch"));
        QVERIFY(crawler.call({})->empty());
    }
};

QTEST_GUILESS_MAIN(ControlTest)
#include "ControlTest.moc"
