#include "store/Crawls.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

#include <atomic>
#include <future>
#include <sys/resource.h>

using namespace cw;
using namespace cw::test;

namespace {

QString startsOn(const TestSite &site, int hosts)
{
    QStringList starts;
    for (const QString &name : numbered("h", hosts))
        starts << site.url("/", name + ".test");
    return starts.join('\n');
}

} // namespace

class ManyHostsTest : public QObject
{
    Q_OBJECT

private slots:
    /// The test site's sockets count too.
    void initTestCase()
    {
        const rlimit files{1024, 1024};
        QCOMPARE(setrlimit(RLIMIT_NOFILE, &files), 0);
    }

    void halfAMillionStartPointsNeedFewFilesAndCanBeTerminated()
    {
        constexpr int count = 500'000;
        TestSite site;
        site.serveTree(1);
        Profile profile = profileFor({}, {"crawlingMode=file", "maxPages=0", "connections=16", "crawlingDepth=0"});
        for (int number = 0; number < count; ++number)
            profile.listLines.push_back(
                site.url('/' + QString::number(number), QString("h%1.test").arg(number % 30'000)).toStdString());
        TestCrawler crawler;
        const QString handle = crawler.send({.command = Command::Start, .profile = profile}).handle;
        QTRY_VERIFY_WITH_TIMEOUT(crawler.send({.handle = handle}).pages > 3000, 120'000);
        const CrawlStatus ended = crawler.send({.command = Command::Terminate, .handle = handle});
        QCOMPARE(ended.state, CrawlState::Terminated);
        QCOMPARE(ended.count(Outcome::Indexed) + ended.count(Outcome::Queued), count);
    }

    /// More than the pools of connections serve before they are replaced.
    void thousandsOfHostsLoadEveryPageOnce()
    {
        TestSite site;
        site.serveTree(2);
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(startsOn(site, 5000), {"connections=16"}).count(Outcome::Indexed), 10'000);
        QCOMPARE(site.pageRequests().size(), 10'000);
    }

    void turnsLeaveEveryHostAShareOfThePageLimit()
    {
        TestSite site;
        site.serveTree(100);
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(startsOn(site, 200), {"connections=4", "maxPages=1000"}).pages, 1000);
        QCOMPARE(site.requestCount("/"), 200);
    }

    void aHostsShallowPagesOvertakeDeepLinksFromOthers()
    {
        std::atomic<bool> isAsked = false;
        TestSite others;
        TestSite ahead;
        TestSite behind;
        const QString deep = behind.url("/deep", "behind.test");
        const QString shallow = behind.url("/shallow", "behind.test");
        std::promise<void> release; // Goes before the sites do, so a failed test leaves no handler waiting.
        others.serveTree(1);
        ahead.serve("/", page("Ahead", {"/1"}));
        ahead.serve("/1", page("Further ahead", {deep}));
        behind.serve("/", [&isAsked, released = release.get_future().share()](const HttpRequest &) {
            isAsked = true;
            released.wait();
            return page("Behind", {"/shallow"});
        });
        behind.serveOthers([](const HttpRequest &request) { return page(request.target); });

        TestCrawler crawler;
        const QString handle =
            crawler.start(QStringList{startsOn(others, 20), ahead.url(), behind.url("/", "behind.test")}.join('\n'),
                          {"range=wide", "MaxSameHostInQueue=1"});
        QTRY_VERIFY(isAsked && crawler.reason(deep) == "queued");
        crawler.send({.command = Command::Pause, .handle = handle});
        release.set_value();
        QTRY_COMPARE(crawler.reason(shallow), "queued");

        const auto next = crawler.workspace().query([&](Database &database) {
            QStringList urls;
            for (const UrlRow &row : views::nextInQueue(database, crawls::idOf(database, handle), "behind.test", {}, 5))
                urls << row.url;
            return urls;
        });
        QVERIFY(next);
        QCOMPARE(*next, QStringList({shallow, deep}));
        QCOMPARE(crawler.resume(handle).count(Outcome::Indexed), 25);
        QCOMPARE(behind.pageTargets(), QStringList({"/", "/deep", "/shallow"}));
    }
};

QTEST_GUILESS_MAIN(ManyHostsTest)
#include "ManyHostsTest.moc"
