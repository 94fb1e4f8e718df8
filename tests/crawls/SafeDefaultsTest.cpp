#include "engine/Prober.h"
#include "service/ScheduleBook.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/GeneratedSite.h"
#include "support/Server.h"
#include "support/TestCrawler.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

const QString passwordLogin = R"(hosts={"127.0.0.1": {"user": "reader", "passwordEnv": "TEST_PASSWORD"}})";

void runSql(const Workspace &workspace, const char *sql)
{
    Database(workspace.databaseFile(), Database::Access::Write).run(sql);
}

} // namespace

class SafeDefaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TEST_PASSWORD", "secret"); }

    void retryAfterIsAtMostADayAndRetryClearsIt()
    {
        TestSite site;
        site.serve("/", [](const HttpRequest &request) {
            return request.earlier == 0 ? HttpResponse{.status = 503, .headers = {"Retry-After: 1800000000"}}
                                        : page("back");
        });
        TestCrawler crawler;
        const QString handle = crawler.crawl(site.url()).handle;
        QCOMPARE(crawler.reason(site.url()), "retry-after-too-long");
        QCOMPARE_LE(std::stoi(crawler.row(site.url()).verdict.detail), 86'400);
        crawler.restart();
        crawler.send({.command = Command::Retry, .handle = handle});
        QCOMPARE(crawler.waitForEnd(handle).count(Outcome::Indexed), 1);
    }

    void undeclaredCharsetIsDetected_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QString>("word");
        const QByteArray western = "Die Gr\xf6\xdf"
                                   "e der Stra\xdf"
                                   "en in M\xfcnchen \x96 f\xfcr B\xe4"
                                   "cker kostet das 5 \x80.";
        const QByteArray japanese = QByteArray::fromHex(
            "938c8b9e82cc93568b4382cd90b082ea82c582b7814296be93fa82cd894a82aa8d7e82e982c582b582e582a48142");
        for (const char *type : {"text/html", "text/plain"}) {
            QTest::addRow("windows-1252 %s", type) << western << QByteArray(type) << "München";
            QTest::addRow("Shift_JIS %s", type) << japanese << QByteArray(type) << "東京";
            QTest::addRow("UTF-8 with a stray byte %s", type)
                << QByteArray("Die Größe der Straßen in München, für Bäcker überall \xff") << QByteArray(type)
                << "München";
        }
    }

    void undeclaredCharsetIsDetected()
    {
        QFETCH(QByteArray, body);
        QFETCH(QByteArray, type);
        QFETCH(QString, word);
        TestSite site;
        site.serve("/", HttpResponse{.body = body, .type = type});
        TestCrawler crawler;
        crawler.crawl(site.url());
        QVERIFY2(crawler.search(word).size() == 1, qPrintable(crawler.documents().value(site.url())));
    }

    void bare304KeepsTheStoredCacheControl()
    {
        TestSite site;
        site.serve("/", [](const HttpRequest &request) {
            HttpResponse response = page("text");
            response.headers << "Last-Modified: Wed, 01 Jan 2020 00:00:00 GMT";
            if (request.earlier == 0)
                response.headers << "Cache-Control: no-cache";
            return response;
        });
        TestCrawler crawler;
        for (int run = 0; run < 3; ++run)
            crawler.crawl(site.url(), {"cachePolicy=iffresh"});
        QCOMPARE(site.requestCount("/"), 3);
    }

    void actionsAreJudgedByTextAndAttributes()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = R"html(<a href=/deleteuser.php?id=3>3</a><a href=/order/7/cancel>7</a>
            <a href=/a onclick="return confirm('Sure?')">A</a><a href=/b data-method=delete>B</a><a href=/c>Log out</a>
            <a href=/d><img alt=Delete></a><a href=/e>Konto löschen</a><a href=/f>Cancel this order</a>
            <a href=/help>How to delete an account</a><a href=/terms>Cancellation terms</a>)html",
                                     .type = "text/html; charset=utf-8"});
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url(), {passwordLogin}).count(Outcome::Held), 8);
        QCOMPARE(site.pageTargets(), QStringList({"/", "/help", "/terms"}));
        QCOMPARE(crawler.crawl(site.url()).count(Outcome::Held), 0);
    }

    void noProxyTakesRangesAndPorts()
    {
        const NetworkSetup setup{.httpProxy = "http://proxy.test:3128",
                                 .noProxy = "10.0.0.0/8, fd00::/8,192.0.2.7,a.test:81"};
        const auto isDirect = [&setup](const char *url, const std::vector<IpAddress> &addresses = {}) {
            return setup.proxyFor(Url::parse(url).value_or(Url()), std::nullopt, addresses).empty();
        };
        QVERIFY(isDirect("http://10.1.2.3/") && isDirect("http://[fd00::1]/") && isDirect("http://a.test:81/"));
        QVERIFY(isDirect("http://b.test/", {IpAddress::fromV4(0x0a000001)}) && isDirect("http://192.0.2.7/"));
        QVERIFY(!isDirect("http://11.1.2.3/") && !isDirect("http://a.test/") && !isDirect("http://192.0.2.8/"));
    }

    void socksProxyResolvesNames()
    {
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        NetworkSetup setup = loopbackNetwork();
        setup.httpProxy = "socks5://127.0.0.1:" + std::to_string(proxy.serverPort());
        std::atomic<int> lookupCount = 0;
        setup.lookUp = [&lookupCount](const std::string &) { return Lookup{.error = std::to_string(++lookupCount)}; };
        TestCrawler crawler(setup);
        crawler.start("http://hidden.test/");
        QVERIFY(proxy.waitForNewConnection(30'000));
        QTcpSocket *const client = proxy.nextPendingConnection();
        QVERIFY(client->waitForReadyRead() && client->readAll().startsWith('\5'));
        client->write("\5\0", 2);
        QVERIFY(client->waitForReadyRead() && client->readAll().contains("hidden.test"));
        QCOMPARE(lookupCount.load(), 0);
    }

    void sessionIdsStayOutOfExports()
    {
        TestSite site;
        site.serve("/", page("home", {"/a;jsessionid=SECRET", "/gone?PHPSESSID=SECRET&x=1", "/moved"}));
        site.serve("/a", HttpResponse{.body = "<link rel=canonical href=/a;jsessionid=SECRET>text"});
        site.serve("/moved", redirect("/a;jsessionid=SECRET"));
        const Cli cli;
        cli.run({"crawl", site.url(), "--preset=own-site"});
        for (const QString &kind :
             QString("urls links broken redirects documents documents,--format=yacy").split(' ')) {
            const QByteArray output = cli.run(QStringList{"export"} + kind.split(',')).output;
            QVERIFY2(output.contains("127.0.0.1") && !output.contains("SECRET"), output);
        }
    }

    void clockThatWasAheadStopsNothing()
    {
        GeneratedSite site(10);
        const Cli cli;
        const QStringList crawl{"crawl",
                                site.url(),
                                "--preset=own-site",
                                "--set=schedule=daily",
                                "--set=recrawl=reload",
                                "--set=reloadIfOlderNumber=1",
                                "--set=deleteold=on",
                                "--yes"};
        QCOMPARE(cli.run(crawl).exit, 0);
        for (const char *sql : {"UPDATE series SET last_start = last_start + 31536000000",
                                "UPDATE latest SET confirmed = confirmed + 31536000000",
                                "UPDATE document SET loaded = loaded + 31536000000"})
            runSql(cli.workspace(), sql);
        const WallTime now = wallNow();
        QCOMPARE(ScheduleBook(cli.workspace()).read(now)->front().next, now);

        site.articles.remove("/9");
        QCOMPARE(countOf(cli.run(crawl).object(), "known"), 0);
        QCOMPARE(cli.documents().size(), 10);
        QVERIFY(ScheduleBook(cli.workspace()).read(wallNow())->front().next > wallNow() + std::chrono::hours(22));
    }

    void linkChecksAreComparedAndSayWhatIsUnchecked()
    {
        GeneratedSite site(5);
        site.articles["/2"] = site.articles["/1"];
        const Cli cli;
        const auto check = [&] {
            return cli.run({"crawl", site.url(), "--preset=link-check", "--preset=own-site"})
                .object()["handle"]
                .toString();
        };
        const QString first = check();
        const CliResult duplicates = cli.run({"export", "duplicates"});
        QVERIFY(duplicates.objects().size() == 2 && duplicates.errors.contains("not checked"));
        site.server.serve("/3", HttpResponse{.status = 404});
        site.articles["/4"].text += " edited";
        QStringList changes;
        for (const QJsonObject &row : cli.run({"diff", first, check()}).objects())
            changes << row["url"].toString() + ' ' + row["change"].toString();
        QCOMPARE(changes, QStringList({site.url("/3 removed"), site.url("/4 changed")}));
    }

    void loginTestSaysThatThePasswordWasNeverUsed()
    {
        TestSite site;
        const auto testLogin = [&site] {
            const ProbePlan plan{
                profileFor(site.url(), {passwordLogin}), {Url::parse(site.url().toStdString()).value_or(Url())}, true};
            return getErrorMessage(probe(plan, loopbackNetwork())->front().describeLogin());
        };
        site.serve("/", HttpResponse{.body = "<form>Sign in <input type=password></form>"});
        QVERIFY(testLogin().contains("never used") && testLogin().contains("sign-in form"));
        site.serve("/", page("public"));
        QVERIFY(testLogin().contains("never used"));
        site.serve("/", [](const HttpRequest &request) {
            return request.headers.contains("authorization")
                       ? page("private")
                       : HttpResponse{.status = 401, .headers = {"WWW-Authenticate: Basic realm=x"}};
        });
        QCOMPARE(testLogin(), "");
    }

    void solrPasswordIsNotSentToAPublicHostInTheClear()
    {
        TestSite site;
        site.serveTree(1);
        Cli cli;
        cli.run({"crawl", site.url()});
        // If the request were sent, it would end at this proxy.
        cli.setVariable("http_proxy", site.url());
        site.clearLog();
        const CliResult result = cli.run({"publish", "--solr=http://solr.example.org/solr/pages", "--set=solrUser=me",
                                          "--set=solrPasswordEnv=TEST_PASSWORD"});
        QVERIFY(result.exit != 0 && result.errors.contains("Use https") && site.pageRequests().empty());
    }

    void serveResumesTheCrawlsThatItsEndInterrupted()
    {
        TestSite site;
        site.serveTree(40, Milliseconds(100));
        const Cli cli;
        cli.run({"schedule", site.url(), "--set=delayMs=0", "--set=MaxSameHostInQueue=1", "--set=schedule=1s"});
        auto server = cli.launch({"serve", "--no-api"});
        QTRY_VERIFY_WITH_TIMEOUT(site.pageRequests().size() >= 3, 60'000);
        server->terminate();
        Cli::finish(*server);
        QDir(cli.workspace().folder() + "/profiles").removeRecursively();
        QCOMPARE(cli.newestCrawl()["interrupted"], true);
        server = cli.launch({"serve", "--no-api"});
        QTRY_COMPARE_WITH_TIMEOUT(cli.newestCrawl()["state"], "finished", 60'000);
        server->terminate();
        Cli::finish(*server);
        QCOMPARE(cli.documents().size(), 40);
    }

    void slowCrawlSyncsItsLog()
    {
        if (findProgram("strace").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        TestSite site;
        site.serveTree(12);
        const Cli cli;
        runTool("strace",
                {"-f", "-y", "-e", "trace=fsync,fdatasync", "-o", cli.path("trace"), "-E",
                 "ASAN_OPTIONS=detect_leaks=0", QCoreApplication::applicationDirPath() + "/../bin/crawlwright-cli",
                 "--workspace", cli.workspace().folder(), "crawl", site.url(), "--set=delayMs=600",
                 "--set=MaxSameHostInQueue=1"});
        // Creating the workspace and closing it account for three.
        QCOMPARE_GE(readFile(cli.path("trace")).count("sqlite-wal"), 7);
    }
};

QTEST_GUILESS_MAIN(SafeDefaultsTest)
#include "SafeDefaultsTest.moc"
