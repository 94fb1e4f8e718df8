#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class RedirectTest : public QObject
{
    Q_OBJECT

private slots:
    void costsNoDepthAndIsJudgedLikeALink()
    {
        TestSite site;
        site.serve("/", page("home", {"/old", "/away", "/nowhere"}));
        site.serve("/old", redirect("new#part", 301));
        site.serve("/new", page("new"));
        site.serve("/away", redirect("http://other.test/"));
        site.serve("/nowhere", HttpResponse{.status = 302});
        TestCrawler crawler;
        crawler.crawl(site.url(), {"crawlingDepth=1"});
        QCOMPARE(crawler.reason(site.url("/old")), "redirected");
        QCOMPARE(crawler.reason(site.url("/new")), "indexed");
        QCOMPARE(crawler.row(site.url("/new")).depth, 1);
        QCOMPARE(crawler.reason("http://other.test/"), "out-of-range");
        QCOMPARE(crawler.reason(site.url("/nowhere")), "bad-redirect");
    }

    void movesAStartPointWithinItsDomain()
    {
        TestSite site;
        site.serve("/old/", redirect(site.url("/new/", "docs.a.test"), 301));
        site.serve("/new/", page("new", {"1", "2", "/blog"}));
        site.serveOthers([](const HttpRequest &) { return page("leaf"); });
        TestCrawler crawler;
        const QString handle = crawler.crawl(site.url("/old/", "a.test"), {"range=subpath", "maxPages=1"}).handle;
        crawler.restart();
        const CrawlStatus status = crawler.resume(handle, {"maxPages=0"});
        QCOMPARE(site.pageTargets(), (QStringList{"/new/", "/new/1", "/new/2", "/old/"}));
        QVERIFY(status.notes.join(' ').contains(site.url("/new/", "docs.a.test")));
    }

    void aStartPointThatLeavesItsDomainFailsTheCrawl()
    {
        TestSite site;
        site.serve("/", redirect(site.url("/x", "b.test")));
        const CrawlStatus status = TestCrawler().crawl(site.url("/", "a.test"));
        QCOMPARE(status.state, CrawlState::Failed);
        QVERIFY(status.attention.join(' ').contains("b.test"));
        QCOMPARE(site.requestCount("/x"), 0);
    }

    void passesACookieCheckWithoutWideningTheRange()
    {
        TestSite site;
        site.serve("/docs/", [](const HttpRequest &request) {
            return request.headers["cookie"] == "ok=1" ? page("inside", {"/blog"}) : redirect("/check.php");
        });
        site.serve("/check.php",
                   HttpResponse{.status = 302, .headers = {"Set-Cookie: ok=1; Path=/", "Location: /docs/"}});
        TestCrawler crawler;
        // Cookies belong to a crawl, so the second one meets the check again.
        for (int round = 0; round < 2; ++round) {
            site.clearLog();
            crawler.crawl(site.url("/docs/"), {"range=subpath"});
            QCOMPARE(site.pageTargets(), (QStringList{"/check.php", "/docs/", "/docs/"}));
            QCOMPARE(crawler.search("inside"), QStringList{site.url("/docs/")});
        }
        QCOMPARE(crawler.damage(), "");
    }

    void reachesAPageThatInsistsOnAStrippedParameter()
    {
        TestSite site;
        site.serve("/", redirect("/?PHPSESSID=7"));
        site.serve("/?PHPSESSID=7", page("session"));
        TestCrawler crawler;
        crawler.crawl(site.url());
        QCOMPARE(crawler.search("session"), QStringList{site.url()});
    }

    void endsLoopsAndEndlessChains()
    {
        TestSite site;
        site.serve("/", page("home", {"/self", "/ping", "/0"}));
        site.serve("/self", redirect("/self"));
        site.serve("/ping", redirect("/pong"));
        site.serve("/pong", redirect("/ping"));
        site.serveOthers(
            [](const HttpRequest &request) { return redirect(QString::number(request.target.mid(1).toInt() + 1)); });
        TestCrawler crawler;
        crawler.crawl(site.url());
        QCOMPARE(crawler.reason(site.url("/self")), "redirect-loop");
        QCOMPARE(crawler.reason(site.url("/ping")), "redirect-loop");
        QCOMPARE(site.requestCount("/self"), 2);
        QCOMPARE(site.requestCount("/ping"), 2);
        QCOMPARE(crawler.reason(site.url("/20")), "too-many-redirects");
        QCOMPARE(site.requestCount("/21"), 0);
        QCOMPARE(crawler.damage(), "");
    }
};

QTEST_GUILESS_MAIN(RedirectTest)
#include "RedirectTest.moc"
