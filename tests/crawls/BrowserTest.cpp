#include "fetch/DevTools.h"
#include "profile/WorkspaceSettings.h"
#include "support/Forecast.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

#include <csignal>

using namespace cw;
using namespace cw::test;

namespace {

constexpr const char *chrome = "renderer=chrome";

HttpResponse scripted(const QString &script, const QString &markup = {})
{
    return {.body = ("<!doctype html><body>" + markup + "<script>" + script + "</script>").toUtf8()};
}

/// Every page is one empty shell. Its script fetches the text and, for "/", the links to the others.
void serveApplication(TestSite &site, int pages)
{
    site.serve("/app.js",
               HttpResponse{.body = "const add = (name, values) => "
                                    "document.body.appendChild(Object.assign(document.createElement(name), values));"
                                    "fetch('/data' + location.pathname).then(r => r.json()).then(data => {"
                                    "  add('p', {textContent: data.text});"
                                    "  data.links.forEach(href => add('a', {href}));"
                                    "  setTimeout(() => requestAnimationFrame(() => {"
                                    "    add('p', {textContent: 'Late text'});"
                                    "    add('div', {}).attachShadow({mode: 'open'}).innerHTML = 'Shadow text';"
                                    "  }), 2000);"
                                    "});",
                            .type = "text/javascript"});
    site.serveOthers([pages](const HttpRequest &request) {
        if (!request.target.startsWith("/data/"))
            return HttpResponse{.body = "<!doctype html><style>@font-face {font-family: f; src: url(/unloaded.woff)} p "
                                        "{font-family: f}</style>"
                                        "<body><noscript>Turn it on</noscript><img src=/unloaded.png><video "
                                        "src=/unloaded.mp4></video><script src=/app.js></script>"};
        const QString links = request.target == "/data/" ? '"' + numbered("/", pages).join("\", \"") + '"' : "";
        return HttpResponse{.body = QString("{\"text\": \"Fetched text of %1 é\", \"links\": [%2]}")
                                        .arg(request.target.mid(5), links)
                                        .toUtf8(),
                            .type = "application/json"};
    });
}

} // namespace

class BrowserTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!findBrowser({}))
            SKIP_FOR_MISSING_PROGRAM();
    }

    void aScriptedPageIsCompleteUnderChromeAndFlaggedUnderCurl()
    {
        TestSite site;
        serveApplication(site, 6);
        TestCrawler crawler;
        const CrawlStatus plain = crawler.crawl(site.url());
        QCOMPARE(crawler.reason(site.url()), "empty-without-javascript");
        QVERIFY(plain.attention.join(' ').contains("renderer=chrome"));
        QCOMPARE(site.pageTargets(), QStringList{"/"});

        site.clearLog();
        const CrawlStatus rendered = crawler.resume(plain.handle, {chrome});
        QCOMPARE(rendered.count(Outcome::Indexed), 7);
        QCOMPARE(rendered.attention, QStringList());
        QCOMPARE(crawler.documents()[site.url("/3")], "Fetched text of /3 é\nLate text\nShadow text");
        QCOMPARE(site.requestCount("/app.js"), 1);
        QCOMPARE(site.requestCount("/3"), 1);
        QCOMPARE(site.mostInFlight(), 1);
        QCOMPARE(site.pageTargets().filter("/unloaded"), QStringList());
        for (const HttpRequest &request : site.pageRequests())
            QVERIFY(request.headers["user-agent"].contains("crawlwright", Qt::CaseInsensitive));
        QCOMPARE(mismatches(*previewOf(crawler, profileFor(site.url(), {chrome})).prediction, crawler), "");

        // The page itself is unchanged, and must be run all the same.
        site.serve("/data/3", HttpResponse{.body = R"({"text": "Revised", "links": []})"});
        crawler.crawl(site.url(), {chrome});
        QCOMPARE(crawler.search("revised"), QStringList{site.url("/3")});

        site.clearLog();
        QCOMPARE(
            crawler.crawl(site.url(), {chrome, "cachePolicy=cacheonly", "mainTextOnly=on"}).count(Outcome::Indexed), 7);
        QCOMPARE(crawler.search("revised").size(), 1);
        QCOMPARE(site.pageTargets(), QStringList());
        QCOMPARE(crawler.damage(), "");
        QCOMPARE(descendantsWith("--headless"), QList<int>());
    }

    /// The browser exempts names that end in ".test" from its upgrade to https.
    void aPublicHttpPageStaysHttpAndOddHeadersDoNoHarm()
    {
        TestSite site;
        site.serve("/", scripted("", "<script src=/app.js></script>"));
        site.serve("/app.js", HttpResponse{.body = "document.write('protocol ' + location.protocol)",
                                           .type = "text/javascript",
                                           .headers = {"Cache Control: none", "X-Folded: a\r\n b: c"}});
        TestCrawler crawler;
        crawler.crawl(site.url("/", "example.org"), {chrome, "hostOverrides=example.org=127.0.0.1", "retries=0"});
        QCOMPARE(crawler.documents().values(), QStringList{"protocol http:"});
    }

    void incompleteRenderingKeepsDocuments()
    {
        TestSite site;
        site.serve("/", page("home", numbered("/", 3)));
        site.serveOthers([](const HttpRequest &request) {
            return request.target.startsWith("/data")
                       ? plainText("The text of the page " + request.target.toUtf8())
                       : scripted("fetch('/data' + location.pathname).then(r => r.ok ? r.text() : Promise.reject())"
                                  ".catch(() => 'Villa kom upp').then(text => document.body.append(text))");
        });
        TestCrawler crawler;
        crawler.crawl(site.url(), {chrome});
        const auto documents = crawler.documents();
        site.serve("/data/1", HttpResponse{.status = 500});
        site.serve("/data/2", HttpResponse{.status = 403});
        site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /data/3"));
        QVERIFY(
            crawler.crawl(site.url(), {chrome, "retries=0"}).attention.join(' ').contains("(render-incomplete): 3."));
        QCOMPARE(crawler.documents(), documents);
    }

    void scriptsPostOnlyToTheirOwnDomain()
    {
        TestSite site;
        site.serve("/",
                   scripted(QString("for (const url of ['%1', '%2']) fetch(url, {method: 'POST', mode: 'no-cors'})")
                                .arg(site.url("/own", "api.a.test"), site.url("/foreign", "b.test"))));
        site.serveOthers([](const HttpRequest &) { return plainText("received"); });
        TestCrawler crawler;
        crawler.crawl(site.url("/", "a.test"), {chrome});
        QCOMPARE(site.pageTargets(), QStringList({"/", "/own"}));
    }

    void browserNeverRunsAsRoot()
    {
        TestSite site;
        site.serve("/", scripted("fetch('/data')"));
        site.serve("/data", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {chrome});
        QTRY_COMPARE_WITH_TIMEOUT(site.requestCount("/data"), 1, 60'000);
        const QList<int> processes = descendantsWith("--headless");
        QVERIFY(!processes.isEmpty());
        for (const int process : processes) {
            QFile status(QString("/proc/%1/status").arg(process));
            QVERIFY(!status.open(QIODevice::ReadOnly) || !status.readAll().contains("\nUid:\t0\t"));
        }
        crawler.send({.command = Command::Terminate, .handle = handle});
    }

    void theRendererCanBeSetPerHost()
    {
        TestSite site;
        site.serve("/", scripted("document.write('written')"));
        TestCrawler crawler;
        crawler.crawl(site.url("/", "a.test"),
                      {"crawlingURL=" + site.url("/", "b.test"), R"(hosts={"b.test": {"renderer": "chrome"}})"});
        QCOMPARE(crawler.search("written"), QStringList{site.url("/", "b.test")});
    }

    void aPagesRequestsObeyTheCrawlsRules()
    {
        // 127.0.0.1 is declared public, so the page may not reach the rest of loopback.
        NetworkSetup network = loopbackNetwork();
        network.classify = [](const IpAddress &address) {
            return address.toText() == "127.0.0.1" ? AddressClass::Public : AddressClass::Loopback;
        };
        TestSite site;
        TestSite neighbour;
        TestSite inner("127.0.0.2");
        site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /barred"));
        site.serve("/detour", redirect(inner.url("/redirected")));
        site.serve("/query",
                   [](const HttpRequest &request) { return plainText(request.method.toUtf8() + request.body); });
        neighbour.serve("/open", HttpResponse{.body = "neighbour", .headers = {"Access-Control-Allow-Origin: *"}});
        const QString script =
            QString(
                "const show = (url, options) => fetch(url, options).then(r => r.text()).then(t => "
                "document.body.append(t, ' '), () => {});"
                "show('/barred'); show('/excluded'); show('/detour'); show('%1'); show('/item', {method: 'DELETE'});"
                "show('/query', {method: 'POST', body: 'ed'}); show('%2', {referrerPolicy: 'unsafe-url'});"
                "new WebSocket('%3'); navigator.sendBeacon('/beacon'); window.open('%1'); alert('hello');"
                "new Worker(URL.createObjectURL(new Blob([`fetch('%1')`])));"
                "onload = () => document.forms[0].submit();")
                .arg(inner.url("/direct"), neighbour.url("/open", "b.test"),
                     inner.url("/socket").replace("http", "ws"));
        site.serve("/private/path", scripted(script, "<form method=post action=/submitted></form>"));
        TestCrawler crawler(network);
        crawler.crawl(site.url("/private/path", "a.test"), {chrome, "mustnotmatch=.*/excluded"});
        QCOMPARE(crawler.search("neighbour posted").size(), 1);
        QCOMPARE(site.pageTargets(), (QStringList{"/detour", "/private/path", "/query"}));
        QCOMPARE(inner.pageTargets(), QStringList());
        QCOMPARE(inner.requestCount("/robots.txt"), 0);
        QCOMPARE(neighbour.pageRequests().at(0).headers["referer"], site.url("/", "a.test"));
        QVERIFY(site.smallestGap() >= Milliseconds(100));
    }

    void aLoginServesOnlyItsOwnSitesPages()
    {
        TestSite site;
        TestSite stranger;
        site.serve("/", scripted("fetch('/secret').then(r => r.text()).then(t => document.body.append(t)); "
                                 "fetch('/logout'); fetch('/save', {method: 'POST'})"));
        site.serve("/secret",
                   [](const HttpRequest &request) { return plainText(request.headers["x-api-key"].toUtf8()); });
        stranger.serve("/", scripted(QString("fetch('%1', {mode: 'no-cors'})").arg(site.url("/forged", "a.test"))));
        qputenv("BROWSER_TEST_KEY", "opensesame");
        TestCrawler crawler;
        crawler.crawl(site.url("/", "a.test"),
                      {chrome, "crawlingURL=" + stranger.url("/", "b.test"),
                       R"(hosts={"a.test": {"headers": ["X-Api-Key: ${BROWSER_TEST_KEY}"]}})"});
        QCOMPARE(crawler.search("opensesame").size(), 1);
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/secret"}));
    }

    void whereAPageGoesIsALink()
    {
        TestSite site;
        site.serve("/",
                   scripted("setTimeout(() => location.href = '/next', 100)", "Staying <iframe src=/frame></iframe>"));
        site.serve("/next", scripted("location.replace('/last')"));
        site.serveOthers([](const HttpRequest &request) { return page("at " + request.target); });
        TestCrawler crawler;
        crawler.crawl(site.url(), {chrome});
        QCOMPARE(crawler.documents()[site.url()], "Staying");
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/frame", "/last", "/next"}));
    }

    void aHungTabIsReplacedAndItsPageRetried()
    {
        TestSite site;
        site.serve("/", page("home", {"/always", "/once", "/flaky", "/fine"}));
        site.serve("/always", scripted("while (true);"));
        site.serve("/once", [](const HttpRequest &request) {
            return scripted(request.earlier == 0 ? "while (true);" : "document.write('recovered')");
        });
        site.serve("/flaky", scripted("fetch('/data').then(r => r.text()).then(t => document.body.append(t))"));
        site.serve("/data", [](const HttpRequest &request) {
            return HttpResponse{request.earlier == 0 ? 500 : 200, request.earlier == 0 ? "fault" : "recovered"};
        });
        site.serve("/fine", page("fine"));
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url(), {chrome, "timeoutSeconds=4", "retries=1"}).count(Outcome::Indexed), 4);
        QCOMPARE(crawler.reason(site.url("/always")), "render-failed");
        QCOMPARE(site.requestCount("/always"), 2);
        QCOMPARE(crawler.search("recovered").size(), 2);
    }

    void aCrashLosesNoPage_data()
    {
        QTest::addColumn<QByteArray>("victims");
        QTest::newRow("tabs") << QByteArray("--type=renderer");
        QTest::newRow("browser") << QByteArray("--remote-debugging-pipe");
    }

    void aCrashLosesNoPage()
    {
        QFETCH(QByteArray, victims);
        TestSite site;
        serveApplication(site, 8);
        site.serve("/data/4", [victims](const HttpRequest &request) {
            for (const int process : request.earlier == 0 ? descendantsWith(victims) : QList<int>())
                kill(process, SIGKILL);
            return HttpResponse{.body = R"({"text": "Fetched", "links": []})"};
        });
        TestCrawler crawler;
        crawler.crawl(site.url(), {chrome});
        QCOMPARE(crawler.search("fetched").size(), 9);
        QVERIFY(site.requestCount("/4") > 1);
    }

    void limitsAndPausesLoseNoPage()
    {
        TestSite site;
        serveApplication(site, 20);
        TestCrawler crawler;
        const CrawlStatus limited = crawler.crawl(site.url(), {chrome, "maxPages=5", "MaxSameHostInQueue=4"});
        QCOMPARE(crawler.search("fetched").size(), 5);

        crawler.send({.command = Command::Resume, .handle = limited.handle, .settings = {"maxPages=0"}});
        QTRY_VERIFY_WITH_TIMEOUT(crawler.status(limited.handle).pages > 6, 60'000);
        crawler.send({.command = Command::Pause, .handle = limited.handle});
        QTRY_COMPARE_WITH_TIMEOUT(crawler.status(limited.handle).loading, 0, 60'000);
        crawler.resume(limited.handle);
        QCOMPARE(crawler.search("fetched").size(), 21);
        QCOMPARE(crawler.damage(), "");
    }

    void withoutABrowserNothingStarts()
    {
        TestSite site;
        TestCrawler crawler;
        QVERIFY(WorkspaceSettings{.browser = "/no/such/browser"}.save(crawler.workspace().folder()));
        const Reply reply = crawler.call({.command = Command::Start, .profile = profileFor(site.url(), {chrome})});
        QVERIFY(getErrorMessage(reply).contains("/no/such/browser"));
        QCOMPARE(site.requestCount("/robots.txt"), 0);
    }
};

QTEST_GUILESS_MAIN(BrowserTest)
#include "BrowserTest.moc"
