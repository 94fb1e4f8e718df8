#include "support/Namespaces.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

#include <future>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int patience = 60'000;
bool hasNamespaces = false;

bool waitsForNetwork(const CrawlStatus &status)
{
    return status.notes.join(' ').contains("network seems to be down");
}

int64_t troubleIn(const CrawlStatus &status)
{
    return status.count(Outcome::Failed) + status.count(Outcome::Held);
}

} // namespace

class OutageTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { hasNamespaces = enterOwnNamespaces(); }

private slots:
    void aOneHostCrawlWaitsAndGoesOnByItself_data()
    {
        QTest::addColumn<bool>("losesRoute");
        QTest::newRow("packets vanish") << false;
        QTest::newRow("the interface goes down") << true;
    }

    void aOneHostCrawlWaitsAndGoesOnByItself()
    {
        QFETCH(bool, losesRoute);
        if (losesRoute && !hasNamespaces)
            QSKIP(noNamespaces);
        TestSite site;
        site.serveTree(400, Milliseconds(50));
        const auto setLost = [&](bool isLost) { losesRoute ? setLoopbackUp(!isLost) : site.setSilent(isLost); };
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"timeoutSeconds=1", "retries=1", "MaxSameHostInQueue=24"});
        QTRY_VERIFY(crawler.status(handle).pages >= 60);
        setLost(true);
        QTRY_VERIFY_WITH_TIMEOUT(waitsForNetwork(crawler.status(handle)), patience);
        QTRY_COMPARE_WITH_TIMEOUT(crawler.status(handle).hosts.at(0).waitingFor, Wait::Network, patience);
        setLost(false);
        const CrawlStatus ended = crawler.waitForEnd(handle);
        QCOMPARE(troubleIn(ended), 0);
        QCOMPARE(ended.count(Outcome::Indexed), 400);
    }

    void aListOfHostsNotYetAskedIsNotBurnt()
    {
        TestSite site;
        site.serve("/", page("home"));
        const auto isLost = std::make_shared<std::atomic<bool>>(false);
        const auto hasBegun = std::make_shared<std::atomic<bool>>(false);
        TestCrawler crawler({.lookUp = [isLost, hasBegun](const std::string &host) {
            while (host != "first.test" && !*hasBegun)
                std::this_thread::sleep_for(Milliseconds(10));
            return *isLost ? Lookup{.error = "no name server"} : loopbackNetwork().lookUp(host);
        }});
        QStringList starts{site.url("/", "first.test"), "http://no-such-name.invalid/"};
        for (const QString &name : numbered("h", 40))
            starts << site.url("/", name + ".test");
        const QString handle = crawler.start(starts.join('\n'), {"timeoutSeconds=1", "retries=0"});
        QTRY_COMPARE(crawler.status(handle).pages, 1);
        site.setSilent(true);
        *isLost = *hasBegun = true;
        QTRY_VERIFY_WITH_TIMEOUT(waitsForNetwork(crawler.status(handle)), patience);
        QCOMPARE(troubleIn(crawler.status(handle)), 0);
        QCOMPARE(crawler.host(handle, "h7.test").waitingFor, Wait::Network);
        site.setSilent(false);
        *isLost = false;
        const CrawlStatus ended = crawler.waitForEnd(handle);
        QCOMPARE(ended.pages, 41);
        QCOMPARE(troubleIn(ended), 1);
    }

    void aHostThatFallsSilentAloneIsHeld()
    {
        TestSite dying;
        dying.serveTree(200, Milliseconds(20));
        TestSite healthy("127.0.0.2");
        healthy.serveTree(300, Milliseconds(10));
        TestCrawler crawler;
        const QString handle = crawler.start(dying.url() + '\n' + healthy.url(), {"timeoutSeconds=1", "retries=1"});
        QTRY_VERIFY(dying.pageRequests().size() > 3);
        dying.setSilent(true);
        const CrawlStatus ended = crawler.waitForEnd(handle);
        QCOMPARE(ended.count(Outcome::Failed), 0);
        QCOMPARE(crawler.host(handle, "127.0.0.1").waitingFor, Wait::Held);
        QCOMPARE(crawler.host(handle, "127.0.0.2").done, 300);
    }

    void anOutageThatLastsTooLongHoldsTheQueue()
    {
        TestSite site;
        site.serveTree(100, Milliseconds(20));
        TestCrawler crawler({.longestOutage = Seconds(1)});
        const QString handle = crawler.start(site.url(), {"timeoutSeconds=1", "retries=1"});
        QTRY_VERIFY(crawler.status(handle).pages >= 5);
        site.setSilent(true);
        const CrawlStatus held = crawler.waitForEnd(handle);
        QCOMPARE(held.count(Outcome::Failed), 0);
        QVERIFY(held.count(Outcome::Held) > 0);
        site.setSilent(false);
        QCOMPARE(crawler.resume(handle).count(Outcome::Indexed), 100);
    }

    void lookupsThatHangDelayNoOtherHostAndNoControl()
    {
        TestSite site;
        site.serveTree(20);
        std::promise<void> testHasEnded;
        TestCrawler crawler({.lookUp = [end = testHasEnded.get_future().share()](const std::string &host) {
            if (host.starts_with("slow"))
                end.wait();
            return loopbackNetwork().lookUp(host);
        }});
        QStringList starts;
        for (const QString &name : numbered("slow", 20) + QStringList{"quick"})
            starts << site.url("/", name + ".test");
        const QString handle = crawler.start(starts.join('\n'));
        QTRY_COMPARE(crawler.status(handle).pages, 20);
        QCOMPARE(crawler.host(handle, "slow1.test").waitingFor, Wait::Lookup);
        QCOMPARE(crawler.send({.command = Command::Pause, .handle = handle}).state, CrawlState::Paused);
        QCOMPARE(crawler.send({.command = Command::Terminate, .handle = handle}).state, CrawlState::Terminated);
        QCOMPARE(crawler.damage(), "");
    }
};

QTEST_GUILESS_MAIN(OutageTest)
#include "OutageTest.moc"
