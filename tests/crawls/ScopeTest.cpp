#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class ScopeTest : public QObject
{
    Q_OBJECT

private slots:
    void accountsForEveryUrl()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /barred"));
        site.serve("/", page("home", {"/a", "/a#again", "http://other.test/", "/print/x", "/barred", "/missing",
                                      "/x.zip", "file:///etc/passwd"}));
        site.serve("/a", page("a", {"/deep"}));
        TestCrawler crawler;
        const CrawlStatus status = crawler.crawl(site.url(), {"crawlingDepth=1", "mustnotmatch=.*/print/.*"});

        QCOMPARE(status.state, CrawlState::Finished);
        QCOMPARE(status.discovered(), 9);
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/a", "/missing"}));
        QCOMPARE(crawler.row("http://other.test/").verdict.option(), "range");
        QCOMPARE(crawler.row(site.url("/print/x")).verdict, (Verdict{Reason::Excluded, ".*/print/.*"}));
        QCOMPARE(crawler.row(site.url("/barred")).verdict, (Verdict{Reason::Robots, "2: Disallow: /barred"}));
        QCOMPARE(crawler.reason(site.url("/deep")), "too-deep");
        QCOMPARE(crawler.row(site.url("/deep")).referrer, site.url("/a"));
        const QStringList exported = crawler.table(Table::Urls, {"url", "reason", "option", "referrer"});
        QVERIFY(exported.contains("http://other.test/ out-of-range range " + site.url()));
        QVERIFY(exported.contains(site.url("/print/x") + " excluded mustnotmatch " + site.url()));
        QVERIFY(exported.contains(site.url("/barred") + " robots robots.txt " + site.url()));
        QVERIFY(exported.contains(site.url("/deep") + " too-deep crawlingDepth " + site.url("/a")));
        QCOMPARE(crawler.row(site.url("/missing")).status, 404);
        QCOMPARE(crawler.reason(site.url("/x.zip")), "extension");
        QCOMPARE(crawler.reason("file:///etc/passwd"), "unsupported-scheme");
        QCOMPARE(crawler.damage(), "");
    }

    void optionsChooseTheLinks_data()
    {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("expected");
        QTest::newRow("defaults") << "retries=2"
                                  << "/d/ /d/f /d/m /d/q?a=1 /d/s /out";
        QTest::newRow("range") << "range=subpath"
                               << "/d/ /d/f /d/m /d/q?a=1 /d/s";
        QTest::newRow("depth") << "crawlingDepth=0"
                               << "/d/";
        QTest::newRow("must match, start exempt") << "mustmatch=.*/OUT"
                                                  << "/d/ /out";
        QTest::newRow("must not match, start exempt") << "mustnotmatch=.*/d/.*"
                                                      << "/d/ /out";
        QTest::newRow("queries") << "crawlingQ=off"
                                 << "/d/ /d/f /d/m /d/s /out";
        QTest::newRow("frames") << "followFrames=off"
                                << "/d/ /d/m /d/q?a=1 /d/s /out";
        QTest::newRow("nofollow") << "obeyHtmlRobotsNofollow=off"
                                  << "/d/ /d/f /d/m /d/n /d/n2 /d/q?a=1 /d/s /out";
        QTest::newRow("parameters") << "stripParameters=a"
                                    << "/d/ /d/f /d/m /d/q /d/s;jsessionid=1 /d/s?utm_x=2 /out";
    }

    void optionsChooseTheLinks()
    {
        QFETCH(QString, setting);
        QFETCH(QString, expected);
        TestSite site;
        site.serve(
            "/d/",
            HttpResponse{.body = "<a href=/out><a href='q?a=1'><iframe src=f></iframe><a rel=nofollow href=n><a href=m>"
                                 "<a href='s;jsessionid=1'><a href='s?utm_x=2'><img src=pixel>"});
        site.serve("/d/m", HttpResponse{.body = "<meta name=robots content=nofollow><a href=n2>"});
        TestCrawler().crawl(site.url("/d/"), {setting});
        QCOMPARE(site.pageTargets().join(' '), expected);
    }

    void depthIsTheShortestPathWhateverTheOrder()
    {
        TestSite site;
        HttpResponse shortcut = page("slow", {"/c"});
        shortcut.delay = Milliseconds(700);
        site.serve("/", page("home", {"/slow", "/a"}));
        site.serve("/slow", shortcut);
        site.serve("/a", page("a", {"/b"}));
        site.serve("/b", page("b", {"/c"}));
        site.serve("/c", page("c", {"/d"}));
        site.serve("/d", page("d", {"/e"}));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"crawlingDepth=3", "MaxSameHostInQueue=4"});
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/a", "/b", "/c", "/d", "/slow"}));
        QCOMPARE(crawler.row(site.url("/c")).referrer, site.url("/slow"));
        QCOMPARE(crawler.row(site.url("/d")).depth, 3);
        QCOMPARE(crawler.reason(site.url("/e")), "too-deep");
        QCOMPARE(crawler.damage(), "");
    }

    void aFollowedLinkOutranksANearerOneThatIsNot()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = "<a rel=nofollow href=/x><a href=/a>"});
        site.serve("/a", page("a", {"/x"}));
        site.serve("/x", page("x"));
        TestCrawler crawler;
        crawler.crawl(site.url());
        QCOMPARE(crawler.reason(site.url("/x")), "indexed");
        QCOMPARE(crawler.row(site.url("/x")).depth, 2);
    }

    void stopsAtThePageLimitAndGoesOnWithAHigherOne()
    {
        TestSite site;
        site.serveTree(60);
        TestCrawler crawler;
        const CrawlStatus capped = crawler.crawl(site.url(), {"maxPages=25", "MaxSameHostInQueue=8"});
        QCOMPARE(capped.state, CrawlState::Finished);
        QCOMPARE(capped.count(Outcome::Indexed), 25);
        QCOMPARE(site.pageRequests().size(), 25);
        QVERIFY(capped.count(Outcome::Queued) > 0);
        QVERIFY(capped.attention.join(' ').contains("maxPages"));

        const CrawlStatus whole = crawler.resume(capped.handle, {"maxPages=0"});
        QCOMPARE(whole.count(Outcome::Indexed), 60);
        QCOMPARE(site.pageRequests().size(), 60);
        QCOMPARE(whole.attention, QStringList());
    }

    void limitsEachHostAcrossARestart()
    {
        TestSite site;
        site.serveTree(60);
        const QString starts = site.url("/", "a.test") + '\n' + site.url("/", "b.test");
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(starts, {"crawlingDomMaxPages=7"}).pages, 120);
        const QString handle =
            crawler.crawl(starts, {"crawlingDomMaxCheck=on", "crawlingDomMaxPages=7", "maxPages=5"}).handle;
        crawler.restart();
        const CrawlStatus status = crawler.resume(handle, {"maxPages=0"});
        QCOMPARE(status.hosts.size(), 2);
        QCOMPARE(status.hosts[0].done, 7);
        QCOMPARE(status.hosts[1].done, 7);
        QVERIFY(status.attention.join(' ').contains("crawlingDomMaxPages"));
    }

    void resumingWithOtherRulesJudgesTheQueueAgain()
    {
        TestSite site;
        site.serve("/", page("home", {"/a", "/b"}));
        TestCrawler crawler;
        const QString handle = crawler.crawl(site.url(), {"maxPages=1", "mustnotmatch=.*/a"}).handle;
        crawler.resume(handle, {"maxPages=0", "mustnotmatch=.*/b"});
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/a"}));
        QCOMPARE(crawler.damage(), "");
    }
};

QTEST_GUILESS_MAIN(ScopeTest)
#include "ScopeTest.moc"
