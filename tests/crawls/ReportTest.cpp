#include "store/PageDetails.h"
#include "support/Cli.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

class ReportTest : public QObject
{
    Q_OBJECT

private slots:
    void tellsBrokenFromBlockedAndUnchecked()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /barred"));
        site.serve(
            "/",
            HttpResponse{
                .body = "<a href='/gone?utm_x=1'>Old <b>news</b></a><a href=/hop>Hop</a><a href=/private>Mine</a><a "
                        "href=/barred>No</a>"
                        "<a href=http://other.invalid/>Far</a><a href=mailto:a@a.test>Mail</a><a href=/fine>Fine</a>"});
        site.serve("/hop", redirect("/hop2", 301));
        site.serve("/hop2", redirect("/gone"));
        site.serve("/private", HttpResponse{.status = 403});
        site.serve("/fine", page("fine", {"/"}));
        TestCrawler crawler;
        const QString handle = crawler.crawl(site.url()).handle;
        const auto rows = [&](Table table, const QStringList &columns) {
            return crawler.table(table, columns).join('|').remove(site.url(""));
        };
        QCOMPARE(rows(Table::Broken, {"from", "to", "text", "status"}), "/ /gone?utm_x=1 Old news 404|/ /hop Hop 404");
        QCOMPARE(rows(Table::Blocked, {"to", "reason"}), "/barred robots|/private http-status");
        QCOMPARE(rows(Table::Unchecked, {"to", "text"}), "http://other.invalid/ Far");
        QCOMPARE(rows(Table::Redirects, {"from", "to", "hops", "status", "finalStatus"}),
                 "/hop /gone 2 301 404|/hop2 /gone 1 302 404");

        QVERIFY(crawler.workspace().read([&](Database &database) {
            const PageDetails home = pageDetails(database, {handle, site.url()});
            QVERIFY(home.receipt.head.starts_with("HTTP/1.1 200") && home.linksOut.size() == 7 &&
                    home.redirects.empty());
            const auto chain = pageDetails(database, {handle, site.url("/hop2")}).redirects;
            QVERIFY(chain.size() == 3 && chain.front().status == 301 && chain.back().url == site.url("/gone"));
            const std::vector<LinkRow> into = linksInto(database, {{}, site.url("/fine")});
            QVERIFY(into.size() == 1 && into.front().from == site.url() && into.front().text == "Fine");
        }));
    }

    void findsDuplicatesAndWhatOnlyASitemapLists()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("Sitemap: /map.txt"));
        site.serve("/map.txt",
                   plainText(QStringList{site.url(), site.url("/a"), site.url("/lonely")}.join('\n').toUtf8()));
        site.serve("/", page("home", {"/a", "/b", "/c", "/empty1", "/empty2"}));
        site.serve("/lonely", page("lonely", {"/lonely"}));
        site.serve("/c", page("other"));
        site.serveOthers(
            [](const HttpRequest &request) { return page(request.target.startsWith("/empty") ? "" : "twin"); });
        TestCrawler crawler;
        crawler.crawl(site.url(), {"useSitemaps=on"});
        QCOMPARE(crawler.table(Table::Duplicates, {"url", "group", "copies"}).join('|').remove(site.url("")),
                 "/a 1 2|/b 1 2");
        QCOMPARE(crawler.table(Table::Orphans, {"url", "sitemap"}).join('|').remove(site.url("")), "/lonely /map.txt");
    }

    void comparesTwoCrawlsAndNamesTheCause()
    {
        TestSite site;
        const QStringList kept{"/edited", "/gone", "/failing", "/filtered", "/markup", "/menu"};
        site.serve("/", page("home", kept + QStringList{"/unlinked"}));
        site.serve("/filtered", page("filtered", {"/behind"}));
        site.serve("/edited", HttpResponse{.body = "<p>1<p>2<p>3<p>4<p>old<p>5"});
        site.serve("/menu", HttpResponse{.body = "<nav>menu</nav><p>text"});
        site.serveOthers([](const HttpRequest &request) { return page(request.target); });
        TestCrawler crawler;
        QString older = crawler.crawl(site.url()).handle;

        site.serve("/", page("home", kept + QStringList{"/new"}));
        site.serve("/edited", HttpResponse{.body = "<p>1<p>2<p>3<p>4<p>new<p>5"});
        site.serve("/gone", HttpResponse{.status = 404});
        site.serve("/failing", HttpResponse{.status = 403});
        site.serve("/markup", HttpResponse{.body = page("/markup").body + "<!-- a comment -->"});
        const QString newer = crawler.crawl(site.url(), {"mustnotmatch=.*/filtered"}).handle;
        const auto rows = [&] {
            return crawler.table(Table::Differences, {"url", "change", "cause"}, older).join('|').remove(site.url(""));
        };
        QCOMPARE(rows(), "/behind removed profile|/edited changed site|/filtered removed profile|/gone removed "
                         "site|/new added site|/unlinked removed site");
        QCOMPARE(crawler.table(Table::Differences, {"diff"}, older).back(), "@@\n 3\n 4\n-old\n+new\n 5");

        older = newer;
        crawler.crawl(site.url(), {"mainTextOnly=on"});
        QCOMPARE(rows(), "/behind added profile|/filtered added profile|/menu changed profile");
    }

    void diffOnTheCommandLine()
    {
        TestSite site;
        const Cli cli;
        QStringList handles;
        for (const int count : {6, 7}) {
            site.serveTree(count);
            handles << cli.run({"crawl", site.url(), "--preset", "own-site"}).object()["handle"].toString();
        }
        const QList<QJsonObject> added = cli.run({"diff", handles[0], handles[1]}).objects();
        QVERIFY(added.size() == 1 && added[0]["url"] == site.url("/6") && added[0]["change"] == "added");
        QCOMPARE(cli.run({"diff", handles[1], handles[0]}).object()["change"], "removed");
        const CliResult unknown = cli.run({"diff", "nonsense", handles[1]});
        QVERIFY(unknown.exit == 1 && unknown.errors.contains("nonsense"));
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "ReportTest.moc"
