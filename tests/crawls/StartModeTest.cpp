#include "engine/Prober.h"
#include "profile/Library.h"
#include "support/Documents.h"
#include "support/Files.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QProcess>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QByteArray gzipped(const QByteArray &bytes)
{
    QProcess gzip;
    gzip.start("gzip", QStringList());
    gzip.write(bytes);
    gzip.closeWriteChannel();
    gzip.waitForFinished();
    return gzip.readAllStandardOutput();
}

} // namespace

class StartModeTest : public QObject
{
    Q_OBJECT

private slots:
    void readsASitemapIndexWhateverItsChildrenAreNamed()
    {
        TestSite site;
        const auto pair = [&site](const QString &name, const QString &form = "%1") {
            return ("<urlset><url><loc>" + form.arg(site.url('/' + name + '1')) + "</loc></url><url><loc>" +
                    form.arg(site.url('/' + name + '2')) + "</loc></url></urlset>")
                .toUtf8();
        };
        QByteArray index = "<sitemapindex>";
        for (const char *child : {"/packed.xml.gz", "/plain.xml.gz", "/cdata.xml", "/missing.xml", "/sitemap.xml"})
            index += "<sitemap><loc>" + site.url(child).toUtf8() + "</loc></sitemap>";
        site.serve("/sitemap.xml", HttpResponse{.body = index + "</sitemapindex>", .type = "application/xml"});
        site.serve("/packed.xml.gz", HttpResponse{.body = gzipped(pair("a")), .type = "application/gzip"});
        site.serve("/plain.xml.gz", HttpResponse{.body = pair("b"), .type = "application/gzip"});
        site.serve("/cdata.xml", HttpResponse{.body = pair("c", "<![CDATA[%1]]>")});
        site.serve("/missing.xml", HttpResponse{.status = 404});
        site.serveOthers([](const HttpRequest &) { return page("entry", {"/not-listed"}); });

        TestCrawler crawler;
        for (const char *policy : {"nocache", "nocache", "cacheonly"}) {
            const CrawlStatus status =
                crawler.crawl(site.url(), {"crawlingMode=sitemap", QString("cachePolicy=") + policy});
            QCOMPARE(status.count(Outcome::Indexed), 6);
            QCOMPARE(status.pages, 6);
            QCOMPARE(status.attention.size(), 1);
            QVERIFY(status.attention[0].contains("missing.xml"));
        }
        QCOMPARE(site.requestCount("/not-listed") + site.requestCount("/"), 0);
        QCOMPARE(site.requestCount("/robots.txt"), 2);
        QCOMPARE(crawler.damage(), "");
    }

    void aSitemapThatUnpacksWithoutEndFails()
    {
        TestSite site;
        site.serve("/map.gz", HttpResponse{.body = gzipped(QByteArray(5'000'000, ' '))});
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url("/map.gz"), {"crawlingMode=sitemap", "maxBodyBytes=100000"}).state,
                 CrawlState::Failed);
        QCOMPARE(crawler.reason(site.url("/map.gz")), "bad-sitemap");
    }

    void listedUrlsAreSubjectToEveryExclusion_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("sitemap") << QStringList{"crawlingMode=sitemap", "sitemapURL=/list"};
        QTest::newRow("link list") << QStringList{"crawlingMode=sitelist"};
        QTest::newRow("file") << QStringList{"crawlingMode=file"};
    }

    void listedUrlsAreSubjectToEveryExclusion()
    {
        QFETCH(QStringList, settings);
        TestSite site;
        const QStringList urls{site.url("/ok"), site.url("/gen/1"), site.url("/by-host"), site.url("/by-workspace")};
        site.serve("/list", plainText(urls.join('\n').toUtf8()));
        site.serve("/", page("list", urls));
        site.serve("/ok", page("ok"));
        TestCrawler crawler;
        QVERIFY(Library(crawler.workspace().folder()).setExclusions({".*/by-workspace"}));
        const CrawlStatus status = crawler.crawl(
            site.url(), settings + QStringList{"crawlingFile$file=" + urls.join('\n'), "mustnotmatch=.*/gen/.*",
                                               "hosts={\"127.0.0.1\": {\"doNotFollow\": \".*/by-host\"}}"});
        QCOMPARE(crawler.documents().keys(), QStringList{urls[0]});
        QCOMPARE(crawler.row(urls[0]).depth, 0);
        QCOMPARE(crawler.reason(urls[1]), "excluded");
        QCOMPARE(site.requestCount("/gen/1"), 0);
        QCOMPARE(crawler.reason(urls[2]), "host-do-not-follow");
        QCOMPARE(crawler.reason(urls[3]), "workspace-excluded");
        QCOMPARE(status.notes.filter("in force").size(), 2);
    }

    void theRangeOfALinkListLiesAroundItsLinks()
    {
        TestSite site;
        site.serve("/", page("list", {site.url("/x", "b.test")}));
        site.serve("/x", page("x", {"/y", site.url("/z", "a.test")}));
        TestCrawler().crawl(site.url("/", "a.test"), {"crawlingMode=sitelist"});
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/x", "/y"}));
    }

    void aCrawlFromAFileResumesWithoutTheFile()
    {
        TestSite site;
        site.serveTree(5);
        const QTemporaryDir folder;
        writeFile(folder.filePath("list"), (site.url("/3") + "\nnonsense\n" + site.url("/4")).toUtf8());
        TestCrawler crawler;
        const QString handle =
            crawler.crawl("", {"crawlingMode=file", "crawlingFile=" + folder.filePath("list"), "maxPages=1"}).handle;
        QVERIFY(QFile::remove(folder.filePath("list")));
        const CrawlStatus status = crawler.resume(handle, {"maxPages=0"});
        QCOMPARE(status.pages, 5);
        QVERIFY(status.attention.join(' ').contains("Line 2"));
    }

    void aSitemapThatWasFirstSeenAsALinkIsStillRead()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("Sitemap: /index.xml"));
        site.serve("/index.xml",
                   HttpResponse{.body = "<sitemapindex><sitemap><loc>/map.xml</loc></sitemap></sitemapindex>",
                                .delay = Milliseconds(300)});
        site.serve("/map.xml",
                   HttpResponse{.body = "<urlset><url><loc>/orphan</loc></url></urlset>", .type = "text/xml"});
        site.serve("/", page("home", {"/map.xml"}));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"useSitemaps=on", "MaxSameHostInQueue=4"});
        QCOMPARE(site.requestCount("/orphan"), 1);
        QCOMPARE(crawler.damage(), "");
    }

    void probingTellsWhatACrawlWouldMeet()
    {
        TestSite site;
        site.serve("/robots.txt",
                   plainText("User-agent: *\nDisallow: /p\nAllow: /pub\nCrawl-delay: 0.05\nSitemap: /map.xml"));
        site.serve("/pub", HttpResponse{.body = pdfWith("text"), .type = "application/pdf"});
        ProbePlan plan{profileFor("")};
        for (const char *target : {"/private", "/pub", "/missing"})
            plan.urls.push_back(Url::parse(site.url(target).toStdString()).value_or(Url()));
        const auto probes = probe(plan, loopbackNetwork());
        QVERIFY(probes);
        QCOMPARE(probes->at(0).describeRobots(), "Barred by line 2: Disallow: /p");
        QCOMPARE(probes->at(1).describeRobots(), "Allowed by line 3: Allow: /pub");
        QCOMPARE(probes->at(1).describeAnswer(), "200 application/pdf");
        QCOMPARE(probes->at(2).status, 404);
        QCOMPARE(probes->at(2).delay, Milliseconds(50));
        QCOMPARE(probes->at(2).sitemaps(), QStringList{site.url("/map.xml")});
        QCOMPARE(site.pageTargets(), (QStringList{"/missing", "/pub"}));
    }
};

QTEST_GUILESS_MAIN(StartModeTest)
#include "StartModeTest.moc"
