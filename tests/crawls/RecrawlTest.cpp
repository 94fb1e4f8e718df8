#include "store/PageDetails.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

auto countWithStatus(const TestSite &site, int status)
{
    return std::ranges::count(site.pageRequests(), status, &HttpRequest::status);
}

} // namespace

class RecrawlTest : public QObject
{
    Q_OBJECT

private slots:
    void anUnchangedSiteSendsNoBodies()
    {
        TestSite site;
        site.serveTree(10);
        TestCrawler crawler;
        crawler.crawl(site.url());
        site.clearLog();
        const CrawlStatus again = crawler.crawl(site.url());
        QCOMPARE(again.count(Outcome::Indexed), 10);
        QCOMPARE(again.bytes, 0);
        QCOMPARE(countWithStatus(site, 304), 10);
        QCOMPARE(crawler.row(site.url("/9")).status, 304);
        QCOMPARE(crawler.search("word9"), QStringList{site.url("/9")});
        QCOMPARE(crawler.damage(), "");
    }

    void indexesWhatAnEarlierCrawlOnlyFollowed()
    {
        TestSite site;
        site.serveTree(10);
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url(), {"indexText=off"}).count(Outcome::Loaded), 10);
        QCOMPARE(crawler.search("tree"), QStringList());
        QCOMPARE(crawler.crawl(site.url()).count(Outcome::Indexed), 10);
        QCOMPARE(crawler.search("tree").size(), 10);

        // The other way round, what is stored serves, and the index stays.
        site.clearLog();
        crawler.crawl(site.url(), {"indexText=off"});
        QCOMPARE(countWithStatus(site, 304), 10);
        QCOMPARE(crawler.search("tree").size(), 10);
    }

    void aChangedPageLosesItsOldWords()
    {
        TestSite site;
        site.serveTree(10);
        TestCrawler crawler;
        crawler.crawl(site.url());
        site.serve("/7", page("rewritten"));
        crawler.crawl(site.url());
        QCOMPARE(crawler.search("word7"), QStringList());
        QCOMPARE(crawler.search("rewritten"), QStringList{site.url("/7")});
        QCOMPARE(crawler.documents().size(), 10);
        QCOMPARE(crawler.damage(), "");
    }

    void onlyTheSitesOwnWordRemovesADocument_data()
    {
        QTest::addColumn<HttpResponse>("response");
        QTest::addColumn<bool>("stays");
        QTest::newRow("gone") << HttpResponse{.status = 410} << false;
        QTest::newRow("moved for good") << redirect("/", 301) << false;
        QTest::newRow("noindex") << HttpResponse{.body = "<meta name=robots content=noindex>word1"} << false;
        QTest::newRow("server error") << HttpResponse{.status = 500} << true;
        QTest::newRow("forbidden") << HttpResponse{.status = 403} << true;
        QTest::newRow("moved for now") << redirect("/") << true;
        QTest::newRow("cut off") << HttpResponse{.body = "half", .delivery = HttpResponse::Delivery::CutOff} << true;
        QTest::newRow("not found") << HttpResponse{.status = 404} << false;
        QTest::newRow("unauthorised") << HttpResponse{.status = 401} << true;
        QTest::newRow("throttled") << HttpResponse{.status = 429} << true;
        QTest::newRow("timeout") << HttpResponse{.body = "half", .delivery = HttpResponse::Delivery::Stall} << true;
    }

    void onlyTheSitesOwnWordRemovesADocument()
    {
        QFETCH(HttpResponse, response);
        QFETCH(bool, stays);
        TestSite site;
        site.serveList("/", 4);
        site.serve("/1", page("word1"));
        TestCrawler crawler;
        crawler.crawl(site.url());
        site.serve("/1", response);
        crawler.crawl(site.url(), {"retries=0", "timeoutSeconds=2"});
        QCOMPARE(crawler.search("word1").size(), stays ? 1 : 0);
        QCOMPARE(crawler.documents().contains(site.url("/1")), stays);
        QCOMPARE(crawler.damage(), "");
    }

    void anUnchangedPageIsJudgedUnderThePresentProfile()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = "<meta name=robots content=none>shy <a href=/next>"});
        site.serve("/next", page("next"));
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url()).count(Outcome::Indexed), 0);
        crawler.crawl(site.url(), {"obeyHtmlRobotsNoindex=off", "obeyHtmlRobotsNofollow=off"});
        QCOMPARE(crawler.row(site.url()).status, 304);
        QCOMPARE(crawler.search("shy").size() + crawler.search("next").size(), 2);
        crawler.crawl(site.url());
        QCOMPARE(crawler.search("shy"), QStringList());
        QCOMPARE(crawler.damage(), "");
    }

    void noticesARobotsHeaderComeAndGo()
    {
        TestSite site;
        TestCrawler crawler;
        for (const bool hasHeader : {true, false, true}) {
            HttpResponse response = page("same", {"/next"});
            if (hasHeader)
                response.headers << "X-Robots-Tag: noindex, nofollow";
            site.serve("/", response);
            // The page is all that the site has, so its removal needs approval.
            crawler.send({.command = Command::Approve, .handle = crawler.crawl(site.url()).handle});
            QCOMPARE(crawler.search("same").isEmpty(), hasHeader);
            QCOMPARE(crawler.reason(site.url("/next")) == "nofollow", hasHeader);
        }
    }

    void keepsACopyWhenAsked()
    {
        TestSite site;
        site.serve("/", page("copied"));
        TestCrawler crawler;
        const auto storedSource = [&] {
            return *crawler.workspace().query(
                [&](Database &database) { return pageDetails(database, {{}, site.url()}).source.value_or("none"); });
        };
        crawler.crawl(site.url(), {"storeHTCache=off"});
        QCOMPARE(storedSource(), "none");
        crawler.crawl(site.url());
        QCOMPARE(storedSource(), page("copied").body);
    }
};

QTEST_GUILESS_MAIN(RecrawlTest)
#include "RecrawlTest.moc"
