#include "support/Forecast.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class CacheTest : public QObject
{
    Q_OBJECT

private slots:
    void freshnessFollowsTheRfc_data()
    {
        QTest::addColumn<QString>("headers");
        QTest::addColumn<bool>("isFresh");
        QTest::newRow("nothing said") << "X: y" << false;
        QTest::newRow("max-age") << "Cache-Control: public, max-age=600" << true;
        QTest::newRow("aged in another cache") << "Cache-Control: max-age=600|Age: 700" << false;
        QTest::newRow("no-cache") << "Cache-Control: max-age=600|Cache-Control: no-cache" << false;
        QTest::newRow("private") << "Cache-Control: private, max-age=600" << true;
        QTest::newRow("expires") << "Expires: Fri, 01 Jan 2100 00:00:00 GMT" << true;
        QTest::newRow("bad expires") << "Expires: 0|Last-Modified: Sat, 01 Jan 2000 00:00:00 GMT" << false;
        QTest::newRow("max-age beats expires")
            << "Cache-Control: max-age=0|Expires: Fri, 01 Jan 2100 00:00:00 GMT" << false;
        QTest::newRow("long unchanged") << "Last-Modified: Sat, 01 Jan 2000 00:00:00 GMT" << true;
    }

    void freshnessFollowsTheRfc()
    {
        QFETCH(QString, headers);
        QFETCH(bool, isFresh);
        TestSite site;
        site.serve("/", HttpResponse{.headers = headers.toLatin1().split('|')});
        TestCrawler crawler;
        crawler.crawl(site.url());
        QCOMPARE(crawler.crawl(site.url(), {"cachePolicy=iffresh"}).count(Outcome::Indexed), 1);
        QCOMPARE(site.requestCount("/"), isFresh ? 1 : 2);
    }

    void offlineReplayParsesCopiesAnewWithoutAConnection()
    {
        TestSite site;
        site.serve("/", redirect("/home"));
        site.serve("/home",
                   HttpResponse{.body = "<nav>menu</nav><main>\xEF\xF0\xE8</main><a href=/a></a><a href=/new></a>",
                                .type = "text/html; charset=windows-1251"});
        site.serve("/a", page("a"));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"indexText=off", "mustnotmatch=.*/new"});
        site.clearLog();
        QCOMPARE(crawler.crawl(site.url(), {"cachePolicy=cacheonly", "mainTextOnly=on"}).count(Outcome::Indexed), 2);
        QCOMPARE(crawler.documents()[site.url("/home")], "при");
        QCOMPARE(crawler.reason(site.url("/new")), "not-cached");
        QCOMPARE(site.mostInFlight(), 0);
        QCOMPARE(crawler.damage(), "");
    }

    void aKnownPageStillLeadsToNewOnes()
    {
        TestSite site;
        site.serveTree(7);
        TestCrawler crawler;
        crawler.crawl(site.url(), {"crawlingDepth=1"});
        site.clearLog();
        const CrawlStatus status = crawler.crawl(site.url(), {"recrawl=nodoubles", "maxPages=5"});
        QCOMPARE(status.count(Outcome::Known), 2);
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/3", "/4", "/5", "/6"}));
    }

    void unchangedPagesTakeANewFilterAndCollection_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::newRow("answering 304") << "recrawl=reload";
        QTest::newRow("known") << "recrawl=nodoubles";
    }

    void unchangedPagesTakeANewFilterAndCollection()
    {
        QFETCH(QString, setting);
        TestSite site;
        site.serveTree(4);
        TestCrawler crawler;
        crawler.crawl(site.url());
        const QStringList settings{setting, "indexcontentmustnotmatch=.*word1 .*",
                                   "collection=all,low:.*/3,upper:.*HTTP.*"};
        const Preview preview = previewOf(crawler, profileFor(site.url(), settings));
        QCOMPARE(crawler.crawl(site.url(), settings).bytes, 0);
        QCOMPARE(mismatches(*preview.prediction, crawler), "");
        QCOMPARE(crawler.search("word1"), QStringList());
        QCOMPARE(crawler.search("collection:all").size(), 3);
        QCOMPARE(crawler.search("collection:low"), QStringList{site.url("/3")});
        QCOMPARE(crawler.search("collection:user OR collection:upper"), QStringList());
        QCOMPARE(crawler.damage(), "");
    }

    void pagesWithoutStopWordsAreStillFoundByPhrasesThatHaveThem()
    {
        TestSite site;
        site.serveTree(2);
        TestCrawler crawler;
        crawler.crawl(site.url(), {"xsstopw=on"});
        QCOMPARE(crawler.search("\"word1 stands on a page of the tree\""), QStringList{site.url("/1")});
        QCOMPARE(crawler.search("the word1"), QStringList{site.url("/1")});
        crawler.crawl(site.url());
        QCOMPARE(crawler.search("the").size(), 2);
        QCOMPARE(crawler.damage(), "");
    }
};

QTEST_GUILESS_MAIN(CacheTest)
#include "CacheTest.moc"
