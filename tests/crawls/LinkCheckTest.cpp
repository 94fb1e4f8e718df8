#include "profile/Settings.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class LinkCheckTest : public QObject
{
    Q_OBJECT

private slots:
    void checksWithoutFollowingOrIndexing()
    {
        TestSite site;
        TestSite outside("127.0.0.2");
        site.serve("/",
                   HttpResponse{.body = ("<img src=/gone.png><img src=/moved><script src=/no-head></script><a href=" +
                                         outside.url() + "></a><a href=" + outside.url("/broken") +
                                         "></a><a href=" + outside.url("/skip") + '>')
                                            .toUtf8()});
        site.serve("/moved", redirect("/picture"));
        site.serve("/picture", page("picture"));
        site.serve("/no-head", [](const HttpRequest &request) {
            return HttpResponse{.status = request.method == "HEAD" ? 405 : 200};
        });
        outside.serve("/", page("outside", {"/further"}));
        TestCrawler crawler;
        const CrawlStatus status = crawler.crawl(
            site.url(), {"checkExternalLinks=on", "checkResources=on", "mustnotmatch=.*/skip", "crawlingDepth=0"});
        QCOMPARE(status.pages, 1);
        QCOMPARE(crawler.reason(site.url("/picture")), "checked");
        QCOMPARE(crawler.reason(site.url("/no-head")), "checked");
        QCOMPARE(crawler.row(site.url("/gone.png")).status, 404);
        QCOMPARE(crawler.reason(outside.url("/broken")), "http-status");
        QCOMPARE(outside.pageTargets(), (QStringList{"/", "/broken", "/broken"}));
        QCOMPARE(outside.pageRequests().front().method, "HEAD");
        QCOMPARE(crawler.documents().size(), 1);
    }

    void whatWasCheckedAsAResourceIsStillCrawledAsAPage()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = "<img src=/both><a href=/a>"});
        site.serve("/a", page("a", {"/both"}));
        site.serve("/both", page("both"));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"checkResources=on"});
        QCOMPARE(crawler.reason(site.url("/both")), "indexed");
        QCOMPARE(crawler.damage(), "");
    }

    void aCrawlAfterALinkCheckIndexesEverything()
    {
        TestSite site;
        site.serveTree(9);
        TestCrawler crawler;
        crawler.crawl(site.url(), QString(findPreset("link-check")->settings).split(' '));
        QCOMPARE(crawler.documents().size(), 0);
        crawler.crawl(site.url());
        QCOMPARE(crawler.search("tree").size(), 9);
    }
};

QTEST_GUILESS_MAIN(LinkCheckTest)
#include "LinkCheckTest.moc"
