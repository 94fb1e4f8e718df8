#include "support/Files.h"
#include "support/Forecast.h"
#include "support/Nginx.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QTest>
#include <QtEndian>

using namespace cw;
using namespace cw::test;

namespace {

const QString modules = "/usr/lib/apache2/modules/";
constexpr const char *offlineKerberos =
    "[libdefaults]\ndefault_realm = TEST\ndns_lookup_kdc = false\ndns_lookup_realm = false\ndns_uri_lookup = "
    "false\ndns_canonicalize_hostname = false\nrdns = false\n";
const HttpResponse challenge{.status = 401, .headers = {"WWW-Authenticate: Basic realm=inside"}};

QString hostWith(const QJsonObject &rules, const QString &host = "a.test")
{
    return "hosts=" + QJsonDocument(QJsonObject{{host, rules}}).toJson(QJsonDocument::Compact);
}

const QString goodLogin = hostWith({{"user", "reader"}, {"passwordEnv", "GOOD"}});

void protect(TestSite &site, TestSite::Handler inside)
{
    site.serveOthers([inside = std::move(inside)](const HttpRequest &request) {
        return request.headers["authorization"] == "Basic " + QByteArray("reader:sésame").toBase64() ? inside(request)
                                                                                                     : challenge;
    });
}

/// The server's side of NTLMv2 (MS-NLMP, sections 2.2.1 and 3.3.2), for OFFICE\reader.
HttpResponse answerNtlm(const HttpRequest &request)
{
    const QByteArray nonce = "12345678";
    const QByteArray message = QByteArray::fromBase64(request.headers["authorization"].section(' ', 1).toUtf8());
    if (message.size() > 8 && message[8] == 1) {
        const QByteArray offer = QByteArray::fromHex("4e544c4d53535000 02000000 0000000030000000 01028800") + nonce +
                                 QByteArray::fromHex("0000000000000000 0400040030000000 00000000");
        return {.status = 401, .headers = {"WWW-Authenticate: NTLM " + offer.toBase64()}};
    }
    const auto utf16 = [](const QString &text) {
        return QByteArray(reinterpret_cast<const char *>(text.utf16()), 2 * text.size());
    };
    const auto mac = [](const QByteArray &text, const QByteArray &key) {
        return QMessageAuthenticationCode::hash(text, key, QCryptographicHash::Md5);
    };
    const QByteArray key =
        mac(utf16("READEROFFICE"), QCryptographicHash::hash(utf16("sesame"), QCryptographicHash::Md4));
    const QByteArray proof = message.size() < 28 ? ""
                                                 : message.mid(qFromLittleEndian<quint32>(message.data() + 24),
                                                               qFromLittleEndian<quint16>(message.data() + 20));
    if (proof.left(16) == mac(nonce + proof.mid(16), key))
        return page("inside", numbered("/", 3));
    return {.status = 401, .headers = {"WWW-Authenticate: Negotiate", "WWW-Authenticate: NTLM"}};
}

/// Serves three protected pages, and returns the URL of the first.
QString startApache(Server &apache, const QString &directives)
{
    QDir().mkpath(apache.path("site"));
    for (const QString &name : numbered("site/", 3))
        writeFile(apache.path(name), page("inside", numbered("/", 3)).body);
    QString settings;
    for (const QString &module :
         QString("mpm_event authn_core authn_file authz_core authz_user auth_basic auth_digest auth_gssapi").split(' '))
        settings += QString("LoadModule %1_module %2mod_%1.so\n").arg(module, modules);
    settings += "ServerName a.test\nListen 127.0.0.1:$PORT\nUser #65534\nGroup #65534\nPidFile "
                "$DIR/pid\nDefaultRuntimeDir $DIR\nErrorLog $DIR/error.log\nDocumentRoot $DIR/site\n"
                "<Location />\nAuthName realm\nRequire valid-user\n" +
                directives + "\n</Location>\n";
    apache.start("apache2", {"-X", "-f", apache.configure("apache.conf", settings)});
    return "http://a.test:" + apache.port() + "/1";
}

} // namespace

class LoginTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("GOOD", "sésame");
        qputenv("PLAIN", "sesame");
        qputenv("BAD", "wrong");
    }

    void apacheLetsTheCrawlIn_data()
    {
        QTest::addColumn<QString>("directives");
        QTest::newRow("Basic") << "AuthType Basic\nAuthUserFile $DIR/basic";
        QTest::newRow("Digest") << "AuthType Digest\nAuthUserFile $DIR/digest";
    }

    void apacheLetsTheCrawlIn()
    {
        QFETCH(QString, directives);
        if (!QFile::exists(modules + "mod_auth_gssapi.so"))
            SKIP_FOR_MISSING_PROGRAM();
        Server apache;
        apache.configure("basic", "reader:{SHA}" +
                                      QCryptographicHash::hash("sesame", QCryptographicHash::Sha1).toBase64() + '\n');
        apache.configure(
            "digest",
            "reader:realm:" + QCryptographicHash::hash("reader:realm:sesame", QCryptographicHash::Md5).toHex() + '\n');
        const QString url = startApache(apache, directives);

        TestCrawler crawler;
        QCOMPARE(crawler.crawl(url).count(Outcome::Failed), 1);
        const CrawlStatus refused = crawler.crawl(url, {hostWith({{"user", "reader"}, {"passwordEnv", "BAD"}})});
        QCOMPARE(crawler.reason(url), "login-refused");
        QCOMPARE(crawler.resume(refused.handle, {hostWith({{"user", "reader"}, {"passwordEnv", "PLAIN"}})})
                     .count(Outcome::Indexed),
                 3);
    }

    void ntlmProvesThePassword()
    {
        TestSite site;
        site.serveOthers(answerNtlm);
        TestCrawler crawler;
        const CrawlStatus refused =
            crawler.crawl(site.url("/1", "a.test"), {hostWith({{"user", "OFFICE\\reader"}, {"passwordEnv", "BAD"}})});
        QCOMPARE(crawler.reason(site.url("/1", "a.test")), "login-refused");
        QCOMPARE(crawler.resume(refused.handle, {hostWith({{"user", "OFFICE\\reader"}, {"passwordEnv", "PLAIN"}})})
                     .count(Outcome::Indexed),
                 3);
    }

    void apacheAcceptsAKerberosTicket()
    {
        if (!QFile::exists(modules + "mod_auth_gssapi.so") || findProgram("kadmin.local").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        Server kdc;
        const QString settings = kdc.configure(
            "krb5.conf", offlineKerberos + QString("[realms]\nTEST = {\nkdc = 127.0.0.1:$PORT\nkdc_listen = "
                                                   "127.0.0.1:$PORT\nkdc_tcp_listen = 127.0.0.1:$PORT\n"
                                                   "database_name = $DIR/principal\nkey_stash_file = $DIR/stash\n}\n"));
        for (const char *variable : {"KRB5_CONFIG", "KRB5_KDC_PROFILE"})
            qputenv(variable, settings.toUtf8());
        qputenv("KRB5CCNAME", kdc.path("tickets").toUtf8());
        qputenv("KRB5RCACHETYPE", "none");
        runTool("kdb5_util", {"create", "-s", "-P", "master"});
        runTool("kadmin.local", {},
                "addprinc -pw sesame reader\naddprinc -randkey HTTP/a.test\nktadd -k " + kdc.path("keytab").toUtf8() +
                    " HTTP/a.test\n");
        QFile::setPermissions(kdc.path("keytab"), QFile::ReadOwner | QFile::ReadOther);
        kdc.start("krb5kdc", {"-n"});
        Server apache;
        const QString url = startApache(apache, "AuthType GSSAPI\nGssapiAllowedMech krb5\nGssapiCredStore keytab:" +
                                                    kdc.path("keytab"));

        TestCrawler crawler;
        const CrawlStatus refused = crawler.crawl(url, {hostWith({{"negotiate", true}})});
        QCOMPARE(crawler.reason(url), "login-refused");
        runTool("kinit", {"reader"}, "sesame\n");
        QCOMPARE(crawler.resume(refused.handle).count(Outcome::Indexed), 3);
    }

    void secretsGoOnlyToTheirOwnOrigin()
    {
        TestSite site;
        TestSite other;
        const QStringList elsewhere{other.url("/port", "a.test"), other.url("/www", "www.a.test"),
                                    other.url("/sub", "sub.a.test")};
        protect(site, [&](const HttpRequest &request) {
            HttpResponse response = request.target == "/away" ? redirect(other.url("/landing", "b.test"))
                                                              : page("inside", elsewhere + QStringList{"/away"});
            response.headers << "Set-Cookie: fresh=1; Domain=a.test";
            return response;
        });
        other.serveOthers([](const HttpRequest &) { return challenge; });
        const QTemporaryDir folder;
        writeFile(folder.filePath("cookies.txt"),
                  ".a.test\tTRUE\t/\tFALSE\t0\tsession\t42\nb.test\tFALSE\t/\tFALSE\t0\tforeign\t7\n");
        TestCrawler().crawl(site.url("/", "a.test"),
                            {"range=wide", hostWith({{"user", "reader"},
                                                     {"passwordEnv", "GOOD"},
                                                     {"headers", "X-Token: ${BAD}"},
                                                     {"cookieFile", folder.filePath("cookies.txt")}})});

        const HttpRequest own = site.pageRequests().back();
        QVERIFY(own.headers["cookie"].contains("session=42") && own.headers["cookie"].contains("fresh=1"));
        QCOMPARE(own.headers["x-token"], "wrong");
        // Once the scheme is known, no request is spent on being refused.
        QCOMPARE(site.requestCount("/away"), 1);
        QCOMPARE(other.pageTargets(), (QStringList{"/landing", "/port", "/sub", "/www"}));
        for (const HttpRequest &request : other.pageRequests()) {
            for (const char *header : {"authorization", "cookie", "x-token", "referer"})
                QVERIFY2(!request.headers.contains(header), header);
        }
    }

    void secretsNeverGoDownToHttp()
    {
        if (!Nginx::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
        TestSite plain;
        plain.serveOthers([](const HttpRequest &) { return challenge; });
        const QTemporaryDir folder;
        writeFile(folder.filePath("index.html"), page("secure", {plain.url("/linked", "site.test")}).body);
        const Nginx secure(folder.path(), Nginx::Security::Tls);
        NetworkSetup network = loopbackNetwork();
        network.caFile = secure.certificateFile().toStdString();
        TestCrawler(network).crawl(
            "https://site.test:" + secure.port(),
            {"crawlingURL=" + plain.url("/typed", "site.test"),
             hostWith({{"user", "reader"}, {"passwordEnv", "GOOD"}, {"headers", "X-Token: ${BAD}"}}, "site.test")});
        QCOMPARE(plain.pageTargets(), (QStringList{"/linked", "/typed"}));
        for (const HttpRequest &request : plain.pageRequests())
            QVERIFY(!request.headers.contains("authorization") && !request.headers.contains("x-token"));
    }

    void actionsAreHeldBehindALogin()
    {
        TestSite site;
        protect(site, [](const HttpRequest &request) {
            return request.target == "/bye" ? redirect("/sign-out")
                                            : page("inside", {"/logout", "/post/7/delete", "/like?csrf_token=1", "/bye",
                                                              "/how-to-delete-a-post"});
        });
        TestCrawler crawler;
        const QString start = site.url("/", "a.test");
        const CrawlStatus status = crawler.crawl(start, {goodLogin, "checkResources=on"});
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/", "/bye", "/how-to-delete-a-post"}));
        QCOMPARE(status.count(Outcome::Held), 4);
        QCOMPARE(crawler.reason(start + "logout"), "action");
        QCOMPARE(crawler.reason(start + "how-to-delete-a-post"), "indexed");
        QCOMPARE(status.attention.size(), 1);
        QCOMPARE(mismatches(*previewOf(crawler, profileFor(start, {goodLogin})).prediction, crawler), "");
        QCOMPARE(crawler.resume(status.handle).count(Outcome::Held), 4);

        crawler.send(
            {.command = Command::AddStartPoints, .handle = status.handle, .urls = {start + "like?csrf_token=1"}});
        QCOMPARE(crawler.waitForEnd(status.handle).count(Outcome::Held), 3);
        QCOMPARE(crawler.resume(status.handle, {"holdActions=off"}).count(Outcome::Held), 0);
    }

    void aLostSessionHoldsTheHost_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("refusals");
        QTest::newRow("a sign-in page") << 200 << "logged-out" << 1;
        QTest::newRow("a redirect") << 302 << "logged-out" << 1;
        QTest::newRow("a run of 401s") << 401 << "login-refused" << 3;
    }

    void aLostSessionHoldsTheHost()
    {
        QFETCH(int, status);
        QFETCH(QString, reason);
        QFETCH(int, refusals);
        std::atomic<int> pagesLeft = 1000;
        TestSite site;
        site.serveOthers([&](const HttpRequest &request) {
            if (request.headers["cookie"] == "session=new" ||
                (request.headers["cookie"] == "session=old" && --pagesLeft >= 0))
                return page("member text", numbered("/", 19));
            return HttpResponse{
                .status = status, .body = "<h1>Please sign in</h1>", .headers = {"Location: /gate?next=1"}};
        });
        const QTemporaryDir folder;
        writeFile(folder.filePath("cookies.txt"), "a.test\tFALSE\t/\tFALSE\t0\tsession\told\n");
        const QStringList login{hostWith({{"cookieFile", folder.filePath("cookies.txt")},
                                          {"loggedOutPattern", ".*please sign in.*\n.*/gate\\?.*"}})};
        TestCrawler crawler;
        crawler.crawl(site.url("/", "a.test"), login);

        site.clearLog();
        pagesLeft = 5;
        const CrawlStatus lost = crawler.crawl(site.url("/", "a.test"), login);
        QCOMPARE(lost.count(Outcome::Held), 15);
        QCOMPARE(crawler.reason(site.url("/19", "a.test")), reason);
        QCOMPARE(site.pageRequests().size(), 5 + refusals);
        QCOMPARE(crawler.search("member").size(), 20);

        writeFile(folder.filePath("cookies.txt"), "a.test\tFALSE\t/\tFALSE\t0\tsession\tnew\n");
        QCOMPARE(crawler.resume(lost.handle).count(Outcome::Indexed), 20);
        QCOMPARE(crawler.damage(), "");
    }

    void aPausedCrawlTakesUpANewPassword()
    {
        TestSite site;
        protect(site, [](const HttpRequest &) { return page("inside"); });
        TestSite slow;
        slow.serveOthers([](const HttpRequest &) { return HttpResponse{.delivery = HttpResponse::Delivery::Stall}; });
        const NetworkSetup network = loopbackNetwork();
        const std::string name = "reader@" + site.url("", "a.test").toStdString();
        TestCrawler crawler(network);
        const QStringList settings{hostWith({{"user", "reader"}}), "crawlingURL=" + slow.url()};
        QVERIFY(crawler.call({.command = Command::Start, .profile = profileFor(site.url("/", "a.test"), settings)})
                    .error()
                    .message.contains("no password"));

        network.secrets->save(name, "wrong");
        const QString handle = crawler.start(site.url("/", "a.test"), settings);
        QTRY_COMPARE_WITH_TIMEOUT(crawler.status(handle).count(Outcome::Held), 1, 60'000);
        network.secrets->save(name, "sésame");
        crawler.send({.command = Command::Retry, .handle = handle});
        QTRY_COMPARE_WITH_TIMEOUT(crawler.status(handle).count(Outcome::Indexed), 1, 60'000);
        crawler.send({.command = Command::Terminate, .handle = handle});
    }
};

QTEST_GUILESS_MAIN(LoginTest)
#include "LoginTest.moc"
