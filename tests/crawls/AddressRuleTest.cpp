#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

constexpr const char *publicAddress = "127.0.0.2";

/// One loopback address, which is also public.test, is declared public.
NetworkSetup networkWithAPublicAddress()
{
    const IpAddress address = IpAddress::parse(publicAddress).value_or(IpAddress());
    return {
        .lookUp =
            [address](const std::string &host) {
                return host == "public.test" ? Lookup{{address}} : loopbackNetwork().lookUp(host);
            },
        .classify =
            [address](const IpAddress &other) { return other == address ? AddressClass::Public : other.classify(); }};
}

} // namespace

class AddressRuleTest : public QObject
{
    Q_OBJECT

private slots:
    void aPublicPageCannotLeadToLoopback()
    {
        TestSite outside(publicAddress);
        TestSite inside;
        outside.serve("/", page("home", {inside.url("/by-address"), inside.url("/by-name", "inside.test"), "/hop"}));
        outside.serve("/hop", redirect(inside.url("/by-redirect")));
        TestCrawler crawler(networkWithAPublicAddress());
        const CrawlStatus status = crawler.crawl(outside.url(), {"range=wide"});
        QCOMPARE(status.count(Outcome::Held), 3);
        QCOMPARE(crawler.reason(inside.url("/by-name", "inside.test")), "private-address");
        QCOMPARE(inside.mostInFlight(), 0);

        // The user allows one host by naming it.
        QCOMPARE(crawler.resume(status.handle, {"hostOverrides=inside.test=127.0.0.1"}).count(Outcome::Held), 2);
        QCOMPARE(inside.pageTargets(), QStringList{"/by-name"});
    }

    void norCanItsRobotsFileOrAMovedStartPoint()
    {
        TestSite outside(publicAddress);
        TestSite inside;
        outside.serve("/", redirect(inside.url("/", "inside.public.test")));
        TestCrawler crawler(networkWithAPublicAddress());
        crawler.crawl(outside.url("/", "public.test"));
        QCOMPARE(crawler.reason(inside.url("/", "inside.public.test")), "private-address");

        outside.serve("/robots.txt", redirect(inside.url("/secret")));
        crawler.crawl(outside.url());
        QCOMPARE(crawler.reason(outside.url()), "robots-unavailable");
        QCOMPARE(inside.mostInFlight(), 0);
    }

    void aLoopbackStartAllowsAllOfLoopbackAfterARestartToo()
    {
        TestSite first;
        TestSite second("127.0.0.3");
        first.serve("/", page("home", {second.url()}));
        second.serve("/", page("other"));
        TestCrawler crawler;
        const QString handle = crawler.crawl(first.url(), {"range=wide", "maxPages=1"}).handle;
        crawler.restart();
        QCOMPARE(crawler.resume(handle, {"maxPages=0"}).pages, 2);
    }

    void overridesBelongToTheirCrawl()
    {
        TestSite site("127.0.0.3");
        site.serve("/", [](const HttpRequest &request) { return page(request.headers["host"]); });
        TestCrawler crawler;
        const QString url = site.url("/", "staging.invalid");
        QCOMPARE(crawler.crawl(url, {"hostOverrides=Staging.invalid = 127.0.0.3"}).pages, 1);
        QVERIFY(crawler.documents()[url].startsWith("staging.invalid:"));
        crawler.crawl(url, {"retries=0"});
        QCOMPARE(crawler.reason(url), "lookup-failed");
    }

    void behindAProxyTheTargetIsJudged()
    {
        TestSite proxy;
        TestSite direct;
        const QString start = "http://public.test/";
        proxy.serve(start,
                    page("proxied", {direct.url("/held"), direct.url("/", "stage.test"), "http://intranet.invalid/"}));
        direct.serve("/", page("direct"));
        NetworkSetup setup = networkWithAPublicAddress();
        setup.httpProxy = proxy.url("", "me:hunter2@127.0.0.1").toStdString();
        TestCrawler crawler(setup);
        const Reply started =
            crawler.call({.command = Command::Start,
                          .profile = profileFor(start, {"range=wide", "hostOverrides=stage.test=127.0.0.1"})});
        QVERIFY(started);
        QVERIFY(started->front().notes.join(' ').contains("proxy 127.0.0.1:"));
        QVERIFY(!started->front().notes.join(' ').contains("hunter2"));

        QCOMPARE(crawler.waitForEnd(started->front().handle).count(Outcome::Held), 2);
        QCOMPARE(proxy.pageTargets(), QStringList{start});
        QCOMPARE(direct.pageTargets(), QStringList{"/"});

        QCOMPARE(crawler.crawl(direct.url()).pages, 1);
        QCOMPARE(proxy.pageTargets(), QStringList{start});
    }
};

QTEST_GUILESS_MAIN(AddressRuleTest)
#include "AddressRuleTest.moc"
