#include "engine/Ownership.h"
#include "engine/SettingChanges.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/Nginx.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

NetworkSetup publicNetwork()
{
    NetworkSetup network = loopbackNetwork();
    network.classify = [](const IpAddress &) { return AddressClass::Public; };
    return network;
}

} // namespace

class TrustTest : public QObject
{
    Q_OBJECT

private slots:
    void aCompanyAuthorityOrOneCertificateCanBeTrusted()
    {
        if (!Nginx::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
        const Cli cli;
        const QTemporaryDir folder;
        writeFile(folder.filePath("index.html"), "secure");
        const Nginx nginx(folder.path(), Nginx::Security::Tls);
        const Nginx impostor(folder.path(), Nginx::Security::Tls);
        const auto reasonAt = [&cli](const QString &host, const Nginx &server) {
            cli.run({"crawl", "https://" + host + ':' + server.port(), "--preset", "own-site", "--set",
                     "hostOverrides=" + host + "=127.0.0.1"});
            return cli.run({"export", "urls"}).object()["reason"].toString();
        };
        QCOMPARE(reasonAt("site.test", nginx), "tls");

        QCOMPARE(cli.run({"settings", "--set", "caFile=" + nginx.certificateFile()}).exit, 0);
        QCOMPARE(reasonAt("site.test", nginx), "indexed");
        QVERIFY(nginx.takeLog().last().startsWith("200 HTTP/2"));
        QCOMPARE(reasonAt("staging.test", nginx), "tls");
        QCOMPARE(reasonAt("site.test", impostor), "tls");

        QCOMPARE(
            cli.run({"settings", "--set", "caFile=", "--set", "certificate.staging.test=" + nginx.certificateFile()})
                .exit,
            0);
        QCOMPARE(reasonAt("staging.test", nginx), "indexed");
        QCOMPARE(reasonAt("staging.test", impostor), "tls");
        QCOMPARE(reasonAt("site.test", nginx), "tls");
    }

    void badSettingsChangeNothing()
    {
        const Cli cli;
        writeFile(cli.path("notes.txt"), "notes");
        const QByteArray before = cli.run({"settings", "--set", "proxy=PROXY.test:80"}).output;
        QVERIFY(before.contains("http://PROXY.test:80"));
        for (const QString &setting :
             {"caFile=" + cli.path("notes.txt"), "certificate.a.test=" + cli.path("notes.txt"),
              "browser=" + cli.path("notes.txt"), QString("proxy=no port"), QString("colour=red")})
            QCOMPARE(cli.run({"settings", "--set", "proxy=none", "--set", setting}).exit, 2);
        QCOMPARE(cli.run({"settings"}).output, before);
    }

    void theProxySettingGoesBeforeTheEnvironment()
    {
        TestSite site;
        TestSite usual;
        TestSite chosen;
        for (TestSite *server : {&site, &usual, &chosen})
            server->serveOthers([](const HttpRequest &) { return page("text"); });
        NetworkSetup network = publicNetwork();
        network.httpProxy = usual.url("").toStdString();
        TestCrawler crawler(network);
        const QString url = site.url("/", "a.test");

        QVERIFY(changeSettings(crawler.workspace(), {{"proxy", chosen.url("").replace("://", "://me:p@ss@")}},
                               *network.secrets));
        const QString handle = crawler.start(url);
        crawler.waitForEnd(handle);
        QCOMPARE(chosen.pageRequests().back().target, url);
        QCOMPARE(chosen.pageRequests().back().headers["proxy-authorization"],
                 "Basic " + QByteArray("me:p@ss").toBase64());
        QCOMPARE(site.pageTargets(), QStringList());

        QVERIFY(changeSettings(crawler.workspace(), {{"proxy", "none"}}, *network.secrets));
        crawler.crawl(url);
        QCOMPARE(site.pageTargets(), QStringList{"/"});
        QCOMPARE(usual.pageTargets(), QStringList());
    }

    void proofOfOwnershipLiftsTheSpeedLimit()
    {
        TestSite site;
        site.serveList("/", 16, Milliseconds(300));
        const NetworkSetup network = publicNetwork();
        TestCrawler crawler(network);
        const auto parallelRequests = [&](const QString &host) {
            site.clearLog();
            crawler.crawl(site.url("/", host), {"MaxSameHostInQueue=16"});
            return site.mostInFlight();
        };
        const Url url = Url::parse(site.url("/deep/page", "a.test").toStdString()).value_or(Url());
        const QByteArray token = claimOwnership(crawler.workspace(), url)->token.toUtf8();
        const auto proves = [&](const HttpResponse &response) {
            site.serve("/crawlwright-verification.txt", response);
            return bool(proveOwnership(crawler.workspace(), url, {}, network));
        };
        site.serve("/elsewhere", plainText(token));
        QVERIFY(!proves(redirect("/elsewhere")));
        QVERIFY(!proves(plainText("A comment that holds " + token)));
        QVERIFY(parallelRequests("a.test") <= 4);

        QVERIFY(proves(plainText("\xef\xbb\xbf" + token + "\r\n")));
        QVERIFY(parallelRequests("a.test") > 4);
        QVERIFY(parallelRequests("b.test") <= 4);

        QVERIFY(!proves({.status = 404}));
        QVERIFY(!claimOwnership(crawler.workspace(), url)->isProven);
    }

    void verifyPrintsTheTokenAndThenChecksIt()
    {
        TestSite site;
        const Cli cli;
        const CliResult first = cli.run({"verify", site.url(), "-o", cli.path("token.txt")});
        QCOMPARE(first.exit, 0);
        QCOMPARE(first.object()["url"], site.url("/crawlwright-verification.txt"));
        QCOMPARE(cli.run({"verify", site.url()}).exit, 1);
        site.serve("/crawlwright-verification.txt", plainText(readFile(cli.path("token.txt"))));
        const CliResult second = cli.run({"verify", site.url()});
        QCOMPARE(second.object()["token"], first.object()["token"]);
        QVERIFY(second.exit == 0 && second.object()["verified"].toBool());
        QVERIFY(cli.run({"check", site.url(), "--preset", "own-site"}).errors.contains("your own (127.0.0.1)"));
    }
};

QTEST_GUILESS_MAIN(TrustTest)
#include "TrustTest.moc"
