#include "policy/PlanReview.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class FieldCaseTest : public QObject
{
    Q_OBJECT

private slots:
    void anIndexFilterCrawlsThroughPagesThatALoadFilterWouldLose()
    {
        TestSite site;
        site.serve("/", page("home", {"/d.html"}));
        site.serve("/d.html", page("d", {"/x.txt"}));
        site.serve("/x.txt", plainText("wanted"));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"indexmustmatch=.*\\.txt"});
        QCOMPARE(crawler.documents().keys(), QStringList{site.url("/x.txt")});
        QVERIFY(findWarnings(profileFor(site.url(), {"indexmustmatch=.*\\.txt"})).empty());
        QVERIFY(findWarnings(profileFor(site.url(), {"mustmatch=.*\\.txt"}))
                    .at(0)
                    .problem.cause.contains("indexmustmatch"));
    }

    void aSeedThatMovesToWwwBringsItsPages()
    {
        TestSite site;
        site.serve("/", [&site](const HttpRequest &request) {
            return request.headers["host"].startsWith("www.") ? page("home", {"/1", "/2", "/3", "/4", "/5"})
                                                              : redirect(site.url("/", "www.a.test"), 301);
        });
        site.serveOthers([](const HttpRequest &) { return page("leaf"); });
        const CrawlStatus status = TestCrawler().crawl(site.url("/", "a.test"), {"range=host"});
        QCOMPARE(status.count(Outcome::Indexed), 6);
        QVERIFY(status.notes.join(' ').contains("moved to " + site.url("/", "www.a.test")));
    }

    void fragmentsBaseAndFolders()
    {
        TestSite site;
        site.serve("/forum",
                   HttpResponse{.body = "<a href=#end><a href=/forum/m/7/><a href=/blog><a href=/forum-old>"});
        site.serve("/forum/m/7/", HttpResponse{.body = "<base href=/forum/><a href=t/9>"});
        TestCrawler crawler;
        crawler.crawl(site.url("/forum#intro"), {"range=subpath"});
        QCOMPARE(site.pageTargets(), (QStringList{"/forum", "/forum/m/7/", "/forum/t/9"}));
        QCOMPARE(crawler.reason(site.url("/forum")), "indexed");
    }

    void sessionIdsMakeNoNewPages()
    {
        TestSite site;
        int session = 0;
        site.serveOthers([&session](const HttpRequest &) {
            const QString suffix = QString(";jsessionid=AB%1.node_2?p=v").arg(++session);
            return page("shop", {"/a" + suffix, "/b" + suffix, "/c" + suffix});
        });
        TestCrawler crawler;
        crawler.crawl(site.url("/a?p=v"));
        QCOMPARE(crawler.documents().keys(), (QStringList{site.url("/a?p=v"), site.url("/b?p=v"), site.url("/c?p=v")}));
        QCOMPARE(site.pageTargets(), (QStringList{"/a?p=v", "/b?p=v", "/c?p=v"}));
    }

    void robotsRules_data()
    {
        QTest::addColumn<QString>("robots");
        QTest::addColumn<QString>("expected");
        QTest::newRow("our group first") << "User-agent: crawlwright\nAllow: /\n\nUser-agent: *\nDisallow: /"
                                         << "/b /pub/ /pub/a /pub/a.pdf /pub/a.pdf?v=1";
        QTest::newRow("our group last") << "User-agent: *\nDisallow: /\n\nUser-agent: crawlwright\nAllow: /"
                                        << "/b /pub/ /pub/a /pub/a.pdf /pub/a.pdf?v=1";
        QTest::newRow("allow and wildcards") << "User-agent: *\nDisallow: /\nAllow: /pub/\nDisallow: /pub/*.pdf$"
                                             << "/pub/ /pub/a /pub/a.pdf?v=1";
    }

    void robotsRules()
    {
        QFETCH(QString, robots);
        QFETCH(QString, expected);
        TestSite site;
        site.serve("/robots.txt", plainText(robots.toUtf8()));
        site.serve("/pub/", page("pub", {"a", "a.pdf", "a.pdf?v=1", "/b"}));
        TestCrawler().crawl(site.url("/pub/"));
        QCOMPARE(site.pageTargets().join(' '), expected);
    }

    void aHostsOwnSpeedDoesNotSlowTheOthers()
    {
        TestSite quick;
        TestSite slow("127.0.0.2");
        quick.serveTree(20);
        slow.serveTree(3);
        TestCrawler().crawl(quick.url() + '\n' + slow.url(), {"hosts={\"127.0.0.2\": {\"delayMs\": 700}}"});
        QCOMPARE_GE(slow.smallestGap().count(), 700);
        QVERIFY(quick.pageRequests().back().received < slow.pageRequests().back().received);
    }

    void aHostThatIsLetInLateGetsItsEarlierLinks()
    {
        TestSite site;
        site.serve("/", page("home", {"/1", "/slow"}));
        site.serve("/1", page("one", {"/2"}));
        site.serve("/2", page("two", {site.url("/deep", "b.test")}));
        HttpResponse slow = page("slow", {site.url("/near", "b.test")});
        slow.delay = Milliseconds(400);
        site.serve("/slow", slow);
        TestCrawler().crawl(site.url("/", "a.test"), {"range=wide", "crawlingDomFilterCheck=on",
                                                      "crawlingDomFilterDepth=2", "MaxSameHostInQueue=2"});
        QCOMPARE(site.requestCount("/deep"), 1);
    }

    void theCanonicalPageIsQueuedAtTheLastDepth()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = "<link rel=canonical href=/real>"});
        site.serve("/real", HttpResponse{.body = "<link rel=canonical href='/real?utm_source=x'>"});
        TestCrawler crawler;
        crawler.crawl(site.url(), {"crawlingDepth=0", "noindexWhenCanonicalUnequalURL=on"});
        QCOMPARE(crawler.documents().keys(), QStringList{site.url("/real")});
    }
};

QTEST_GUILESS_MAIN(FieldCaseTest)
#include "FieldCaseTest.moc"
