#include "support/Nginx.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

using Delivery = HttpResponse::Delivery;

HttpResponse raw(const QByteArray &bytes, Delivery delivery = Delivery::Raw)
{
    return {.body = bytes, .delivery = delivery};
}

/// In zlib's format, which is what HTTP calls deflate.
QByteArray deflated(const QByteArray &bytes)
{
    return qCompress(bytes).mid(4);
}

HttpResponse pageOfLinks(int count, const QByteArray &start = {})
{
    QByteArray html = start;
    for (int number = 0; number < count; ++number)
        html += "<a href=" + QByteArray::number(number) + ".png>";
    return {.body = html};
}

QByteArray sitemapIndexOf(const QStringList &urls)
{
    return ("<sitemapindex><sitemap><loc>" + urls.join("</loc></sitemap><sitemap><loc>") +
            "</loc></sitemap></sitemapindex>")
        .toUtf8();
}

} // namespace

class BrokenServerTest : public QObject
{
    Q_OBJECT

private slots:
    void eachBadPageEndsAloneWithItsReason_data()
    {
        QTest::addColumn<HttpResponse>("response");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("requests");
        const auto row = [](const char *name, const HttpResponse &response, const char *reason, const char *words,
                            int requests) { QTest::newRow(name) << response << reason << words << requests; };
        const QByteArray ok = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n";
        const QByteArray header = "X-Filler: " + QByteArray(1000, 'x') + "\r\n";
        const QByteArray bomb = deflated(QByteArray(50 << 20, ' '));
        row("not found", {.status = 404}, "http-status", "404", 1);
        row("server error", {.status = 500}, "http-status", "500", 2);
        row("unavailable", {.status = 503}, "http-status", "503", 2);
        row("unasked 304", {.status = 304}, "http-status", "304", 1);
        row("cut off", {.body = "half", .delivery = Delivery::CutOff}, "network", "remaining", 2);
        row("cut off in a chunk", raw(ok + "Transfer-Encoding: chunked\r\n\r\n10\r\nhalf"), "network", "remaining", 2);
        row("cut off in its headers", raw(ok + "X-Half: a"), "network", "", 2);
        row("reset", {.body = "half", .delivery = Delivery::Reset}, "network", "reset", 2);
        // libcurl sends once more by itself, because a kept connection may just have been closed.
        row("no answer", {.delivery = Delivery::HangUp}, "network", "Empty reply", 3);
        row("stalled", {.body = "half", .delivery = Delivery::Stall}, "timeout", "too long", 2);
        row("no HTTP", raw("SSH-2.0-Server\r\n"), "network", "HTTP/0.9", 2);
        row("a length that is no number", raw(ok + "Content-Length: -5\r\n\r\nhello"), "network", "Content-Length", 2);
        row("a vast length", raw(ok + "Content-Length: 9000000000000\r\n\r\nhello"), "too-large", "100000", 1);
        row("a bad chunk", raw(ok + "Transfer-Encoding: chunked\r\n\r\nzz\r\n"), "network", "chunk", 2);
        row("too large", {.body = QByteArray(100'001, 'x')}, "too-large", "100000", 1);
        row("endless page", {.delivery = Delivery::Endless}, "too-large", "100000", 1);
        row("endless audio", {.type = "audio/aac", .delivery = Delivery::Endless}, "unsupported-type", "audio/aac", 1);
        row("a compression bomb", {.body = bomb, .headers = {"Content-Encoding: deflate"}}, "too-large", "100000", 1);
        row("a bomb in a bomb", {.body = deflated(bomb), .headers = {"Content-Encoding: deflate, deflate"}},
            "too-large", "100000", 1);
        row("not compressed as it says",
            {.body = "<p>plain text, and enough of it", .headers = {"Content-Encoding: gzip"}}, "network", "encoding",
            2);
        row("one huge header", raw(ok + "X-Filler: " + QByteArray(1 << 20, 'x') + "\r\n\r\n"), "network",
            "headers are too large", 2);
        row("many headers", raw(ok + header.repeated(1000) + "\r\n"), "network", "headers are too large", 2);
        row("endless interim answers", raw("HTTP/1.1 103 Early\r\n" + header + "\r\n", Delivery::EndlessRaw), "network",
            "headers are too large", 2);
        row("a redirect to itself", redirect("/1"), "redirect-loop", "", 2);
        row("a redirect to nowhere", redirect("http://["), "bad-redirect", "", 1);
        row("bytes without a type", {.body = "\x89PNG", .type = ""}, "unsupported-type", "", 1);
        row("a page that says it is a PDF", {.body = "<p>hello", .type = "application/pdf"}, "document-damaged",
            "not what its type says", 1);
    }

    void eachBadPageEndsAloneWithItsReason()
    {
        QFETCH(HttpResponse, response);
        QFETCH(QString, reason);
        QFETCH(QString, words);
        QFETCH(int, requests);
        TestSite site;
        site.serveTree(3);
        site.serve("/1", response);
        TestCrawler crawler;
        const CrawlStatus status =
            crawler.crawl(site.url(), {"retries=1", reason == "timeout" ? "timeoutSeconds=1" : "timeoutSeconds=30",
                                       "maxBodyBytes=100000"});
        QCOMPARE(crawler.reason(site.url("/1")), reason);
        const QString message = crawler.row(site.url("/1")).verdict.message();
        QVERIFY2(message.contains(words, Qt::CaseInsensitive), qPrintable(message));
        QCOMPARE(site.requestCount("/1"), requests);
        QCOMPARE(status.count(Outcome::Indexed), 2);
    }

    void aTrickleEndsWhileAHealthyHostIsDone()
    {
        TestSite slow;
        slow.serve("/", HttpResponse{.delivery = Delivery::Trickle});
        TestSite healthy("127.0.0.2");
        healthy.serveTree(50);
        TestCrawler crawler;
        const QString handle = crawler.start(slow.url() + '\n' + healthy.url(), {"retries=0", "timeoutSeconds=1"});
        QTRY_COMPARE_WITH_TIMEOUT(crawler.status(handle).pages, 50, 15'000);
        QVERIFY(!crawler.status(handle).hasEnded());
        crawler.waitForEnd(handle);
        QCOMPARE(crawler.reason(slow.url()), "timeout");
    }

    void largePagesTakeTurnsInMemoryAndAllArrive()
    {
        constexpr int count = 12;
        TestSite site;
        site.serveList("/", count);
        site.serveOthers([filler = "<!--" + QByteArray(24 << 20, 'x') + "-->"](const HttpRequest &request) {
            return HttpResponse{.body = filler + "end" + request.target.mid(1).toLatin1()};
        });
        site.serve("/1", HttpResponse{.delivery = Delivery::Endless});
        TestCrawler crawler;
        const CrawlStatus status = crawler.crawl(site.url(), {"MaxSameHostInQueue=12", "retries=0"});
        QCOMPARE(crawler.reason(site.url("/1")), "too-large");
        QCOMPARE(status.count(Outcome::Indexed), count);
        QCOMPARE(crawler.search("end*").size(), count - 1);
    }

    void oddPagesAreStillRead_data()
    {
        QTest::addColumn<HttpResponse>("response");
        QTest::addColumn<QString>("setting");
        const QByteArray nested = QByteArray("<div>").repeated(100'000) + "<main>findable";
        QTest::newRow("nested") << HttpResponse{.body = nested} << "retries=0";
        QTest::newRow("nested, with parts selected") << HttpResponse{.body = nested} << "valency_switch_tag_names=menu";
        QTest::newRow("nested past the limit")
            << HttpResponse{.body = nested.repeated(3)} << "valency_switch_tag_names=menu";
        QTest::newRow("invalid bytes") << HttpResponse{.body = QByteArrayLiteral(
                                                           "<title>\xff\xc3</title>\xed\xa0\x80 \0 findable \xf0\x9f")}
                                       << "retries=0";
        QTest::newRow("an unknown character set")
            << HttpResponse{.body = "findable", .type = "text/html; charset=\"\xff;"} << "retries=0";
        QTest::newRow("HTML as plain text") << plainText("<p>findable") << "retries=0";
        QTest::newRow("longer than it says")
            << raw("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 8\r\n\r\nfindable and more")
            << "retries=0";
        QTest::newRow("no length, and bare line feeds")
            << raw("HTTP/1.0 200 OK\nContent-Type: text/html\n\nfindable") << "retries=0";
    }

    void oddPagesAreStillRead()
    {
        QFETCH(HttpResponse, response);
        QFETCH(QString, setting);
        TestSite site;
        site.serve("/", response);
        TestCrawler crawler;
        crawler.crawl(site.url(), {setting});
        QCOMPARE(crawler.search("findable"), QStringList{site.url()});
        QCOMPARE(crawler.damage(), "");
    }

    void tooManyLinksAreRefused()
    {
        TestSite site;
        site.serveList("/", 4);
        site.serve("/1", pageOfLinks(1'000'000));
        site.serve("/2", pageOfLinks(100'000, "<base href=/" + QByteArray(8000, 'x') + "/>"));
        site.serve("/3", pageOfLinks(1000, "<base href=/" + QByteArray(8'000'000, 'x') + "/>"));
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url()).discovered(), 1005);
        QCOMPARE(crawler.row(site.url("/1")).verdict, (Verdict{Reason::TooManyLinks, "more than 500000"}));
        QCOMPARE(crawler.row(site.url("/2")).verdict,
                 (Verdict{Reason::TooManyLinks, "together they are longer than 64 MiB"}));
        QCOMPARE(crawler.reason(site.url("/4")), "indexed");
    }

    void sitemapsCannotGoOnForEver()
    {
        TestSite site;
        site.serve("/page", page("listed"));
        site.serve("/self.xml", HttpResponse{.body = sitemapIndexOf({site.url("/self.xml"), site.url("/deep1"),
                                                                     site.url("/entities"), site.url("/list")})});
        site.serve("/list", plainText(site.url("/page").toUtf8()));
        site.serve("/entities", HttpResponse{.body = "<!DOCTYPE urlset [<!ENTITY e '" + QByteArray(4000, 'x') +
                                                     "'>]><urlset><url><loc>" + QByteArray("&e;").repeated(1'000'000)});
        site.serveOthers([&site](const HttpRequest &request) {
            return HttpResponse{.body = sitemapIndexOf({site.url("/self.xml"), site.url(request.target + '1')})};
        });
        TestCrawler crawler;
        const CrawlStatus status =
            crawler.crawl(site.url(), {"crawlingMode=sitemap", "sitemapURL=" + site.url("/self.xml")});
        QCOMPARE(status.count(Outcome::Indexed), 1);
        QCOMPARE(site.requestCount("/self.xml"), 1);
        QCOMPARE(crawler.reason(site.url("/entities")), "bad-sitemap");
        QVERIFY(site.pageRequests().size() < 12);
    }

    void badHostsAreHeldWithTheirReasonsWhileAHealthyOneGoesOn()
    {
        if (!Nginx::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
        const QTemporaryDir root;
        const Nginx selfSigned(root.path(), Nginx::Security::Tls);
        const Nginx expired(root.path(), Nginx::Security::ExpiredTls);
        TestSite plain("127.0.0.3");
        TestSite healthy("127.0.0.2");
        healthy.serveTree(30);
        const QList<std::tuple<QString, QString, QString>> cases{
            {"https://site.test:" + selfSigned.port() + '/', "tls", "self-signed"},
            {"https://site.test:" + expired.port() + '/', "tls", "expired"},
            {plain.url().replace("http:", "https:"), "unreachable", ""},
            {"http://no-such-name.invalid/", "lookup-failed", "no such name"}};
        QStringList starts{healthy.url()};
        for (const auto &[url, reason, words] : cases)
            starts << url;
        NetworkSetup setup = loopbackNetwork();
        setup.caFile = expired.certificateFile().toStdString();
        TestCrawler crawler(setup);
        QCOMPARE(crawler.crawl(starts.join('\n'), {"retries=0", "timeoutSeconds=2"}).pages, 30);
        for (const auto &[url, reason, words] : cases) {
            const Verdict verdict = crawler.row(url).verdict;
            QCOMPARE(nameOf(verdict.reason), reason);
            QVERIFY2(verdict.message().contains(words), qPrintable(verdict.message()));
        }
    }
};

QTEST_GUILESS_MAIN(BrokenServerTest)
#include "BrokenServerTest.moc"
