#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class RobotsTest : public QObject
{
    Q_OBJECT

private slots:
    void aClientErrorAllowsEverything()
    {
        TestSite site;
        site.serve("/robots.txt", HttpResponse{.status = 403, .body = "User-agent: *\nDisallow: /"});
        site.serveTree(3);
        const CrawlStatus status = TestCrawler().crawl(site.url());
        QCOMPARE(status.pages, 3);
        QCOMPARE(status.attention, QStringList());
        QCOMPARE(site.requestCount("/robots.txt"), 1);
    }

    void followsRedirectsOutOfRangeAndToOtherHosts()
    {
        TestSite site;
        TestSite elsewhere("127.0.0.2");
        site.serve("/robots.txt", redirect("/cfg/r.txt"));
        site.serve("/cfg/r.txt", redirect(elsewhere.url("/rules")));
        elsewhere.serve("/rules", plainText("User-agent: *\nDisallow: /docs/x"));
        site.serve("/docs/", page("docs", {"x", "y"}));
        site.serveOthers([](const HttpRequest &request) { return page(request.target); });
        TestCrawler crawler;
        crawler.crawl(site.url("/docs/"), {"range=subpath"});
        QCOMPARE(site.pageTargets(), (QStringList{"/cfg/r.txt", "/docs/", "/docs/y"}));

        site.serve("/robots.txt", HttpResponse{.status = 404});
        const CrawlStatus second = crawler.crawl(site.url("/docs/"), {"range=subpath"});
        QCOMPARE(crawler.reason(site.url("/docs/x")), "indexed");
        QVERIFY(second.count(Outcome::Failed) == 0 && second.attention.isEmpty());
    }

    void bindsStartPointsToo()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: crawlwright\nDisallow: /"));
        const CrawlStatus status = TestCrawler().crawl(site.url());
        QCOMPARE(status.state, CrawlState::Failed);
        QVERIFY(status.attention.join(' ').contains("robots.txt"));
        QCOMPARE(site.pageTargets(), QStringList());
    }

    void barsTheHostUntilARetrySucceeds()
    {
        TestSite site;
        site.serve("/robots.txt", [](const HttpRequest &request) {
            return request.earlier == 0 ? HttpResponse{.status = 500} : plainText("User-agent: *\nDisallow: /1");
        });
        site.serveTree(3);
        TestCrawler().crawl(site.url());
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/2"}));
    }

    void holdsAHostWhoseFileStaysUnreadable_data()
    {
        QTest::addColumn<HttpResponse>("response");
        QTest::newRow("server error") << HttpResponse{.status = 500};
        QTest::newRow("no answer") << HttpResponse{.delivery = HttpResponse::Delivery::HangUp};
        QTest::newRow("cut off") << HttpResponse{.body = "User-agent: *", .delivery = HttpResponse::Delivery::CutOff};
    }

    void holdsAHostWhoseFileStaysUnreadable()
    {
        QFETCH(HttpResponse, response);
        TestSite site;
        site.serve("/robots.txt", response);
        site.serveTree(3);
        TestCrawler crawler;
        const CrawlStatus held = crawler.crawl(site.url(), {"retries=1"});
        QCOMPARE(held.state, CrawlState::Finished);
        QCOMPARE(crawler.reason(site.url()), "robots-unavailable");
        QCOMPARE(site.requestCount("/robots.txt"), 2);
        QCOMPARE(site.pageTargets(), QStringList());

        site.serve("/robots.txt", plainText(""));
        QCOMPARE(crawler.resume(held.handle).pages, 3);
    }

    void isReadAgainWhenItExpires()
    {
        TestSite site;
        site.serve("/robots.txt", [](const HttpRequest &request) {
            return plainText(request.earlier == 0 ? "" : "User-agent: *\nDisallow: /1");
        });
        site.serveTree(3, Milliseconds(100));
        NetworkSetup setup = loopbackNetwork();
        setup.robotsLifetime = Milliseconds(50);
        TestCrawler(setup).crawl(site.url());
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/2"}));
    }

    void keepsTheCrawlDelay()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: *\nCrawl-delay: 0.3"));
        site.serveTree(4);
        QCOMPARE(TestCrawler().crawl(site.url(), {"MaxSameHostInQueue=8"}).pages, 4);
        QCOMPARE_GE(site.smallestGap().count(), 300);
    }

    void holdsAHostWhoseCrawlDelayIsTooLong()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: *\nCrawl-delay: 86400"));
        const CrawlStatus status = TestCrawler().crawl(site.url());
        QCOMPARE(status.count(Outcome::Held), 1);
        QVERIFY(status.attention.join(' ').contains("86400"));
        QCOMPARE(site.pageTargets(), QStringList());
    }
};

QTEST_GUILESS_MAIN(RobotsTest)
#include "RobotsTest.moc"
