#include "service/Controller.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QDirIterator>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

const QByteArray password = "hunter2-marmalade";
const QByteArray basicToken = ("reader:" + password).toBase64();

} // namespace

class SecretsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_site.serveOthers([](const HttpRequest &request) {
            if (request.headers["authorization"] != "Basic " + basicToken)
                return HttpResponse{.status = 401, .headers = {"WWW-Authenticate: Basic realm=inside"}};
            HttpResponse response = page("inside", {"/1", "/logout", "/2"});
            response.headers << "Set-Cookie: fresh=cookie-from-server"
                             << "X-Token: " + request.headers["x-token"].toUtf8();
            return response;
        });
    }

    void noSecretIsStoredPrintedOrExported()
    {
        Cli cli;
        cli.setVariable("TOKEN", "token-from-variable");
        writeFile(cli.path("cookies.txt"), "127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\tcookie-from-file\n");
        const QStringList plan{
            typedUrl(), "--preset", "own-site", "--set",
            QString("hosts={\"127.0.0.1\": {\"headers\": [\"X-Token: ${TOKEN}\"], \"cookieFile\": \"%1\"}}")
                .arg(cli.path("cookies.txt"))};
        const CliResult crawl = cli.run(QStringList{"crawl"} + plan);
        QCOMPARE(countOf(crawl.object(), "indexed"), 3);
        QVERIFY(crawl.errors.contains("only until this program ends"));
        const HttpRequest sent = m_site.pageRequests().back();
        QVERIFY(sent.headers["x-token"] == "token-from-variable" &&
                sent.headers["cookie"].contains("cookie-from-file") &&
                sent.headers["cookie"].contains("cookie-from-server"));

        QByteArray everything = crawl.output + crawl.errors.toUtf8();
        const QString handle = crawl.object()["handle"].toString();
        QList<QStringList> commands{{"status", handle},
                                    {"search", "inside"},
                                    {"settings", "--set", "proxy=http://me:" + password + "@127.0.0.1:9"},
                                    QStringList{"preview"} + plan,
                                    QStringList{"explain", m_site.url("/1")} + plan};
        for (const char *kind : {"urls", "pages", "links", "documents", "unchecked", "hosts"})
            commands << QStringList{"export", kind} << QStringList{"export", kind, "--format", "csv"};
        commands << QStringList{"export", "documents", "--format", "yacy"} << QStringList{"export", "sitemap"};
        for (const char *format : {"json", "yacy", "command"})
            commands << QStringList{"check", "--format", format} + plan;
        for (const QStringList &command : std::as_const(commands)) {
            const CliResult result = cli.run(command);
            QVERIFY2(result.exit == 0 && !result.output.isEmpty(), qPrintable(command.first() + result.errors));
            everything += result.output + result.errors.toUtf8();
        }

        const QFile::Permissions ofOthers = QFile::ReadGroup | QFile::ExeGroup | QFile::ReadOther | QFile::ExeOther;
        QCOMPARE(QFile::permissions(cli.workspace().folder()) & ofOthers, QFile::Permissions());
        for (QDirIterator file(cli.workspace().folder(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             file.hasNext();)
            everything += readFile(file.next());
        QVERIFY(cli.workspace().read([&everything](Database &database) {
            for (Statement row =
                     database.run("SELECT head || unpack(body) || unpack(links) || unpack(text) FROM version");
                 row.next();)
                everything += row.bytes().c_str();
        }));
        QVERIFY(everything.contains("reader") && everything.contains("<p>inside") &&
                everything.contains("HTTP/1.1 200"));
        for (const QByteArray &secret : {password, basicToken, QByteArray("token-from"), QByteArray("cookie-from")})
            QVERIFY2(!everything.contains(secret), secret);
    }

    void aTypedPasswordGoesToTheKeychain()
    {
        if (findProgram("gnome-keyring-daemon").isEmpty() || findProgram("dbus-daemon").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        Cli cli;
        const QString bus = "unix:path=" + cli.path("bus");
        writeFile(cli.path("bus.conf"), "<busconfig><listen>" + bus.toUtf8() +
                                            "</listen><policy context='default'><allow send_destination='*'/><allow "
                                            "receive_sender='*'/><allow own='*'/></policy></busconfig>");
        const auto daemon =
            ChildProcess::start(findProgram("dbus-daemon"), {"--nofork", "--config-file", cli.path("bus.conf")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(cli.path("bus")), 60'000);
        QProcessEnvironment environment;
        environment.insert("DBUS_SESSION_BUS_ADDRESS", bus);
        environment.insert("HOME", cli.path(""));
        const auto keyring =
            ChildProcess::start("/bin/sh",
                                {"-c", "printf unlock | \"$0\" --foreground --unlock --components=secrets",
                                 findProgram("gnome-keyring-daemon")},
                                "/dev/null", environment);
        cli.setVariable("DBUS_SESSION_BUS_ADDRESS", bus);

        CliResult checked;
        const auto isInKeychain = [&] {
            checked = cli.run({"check", typedUrl(), "--preset", "own-site"});
            return checked.errors.contains("is in the system keychain");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isInKeychain(), 60'000);
        writeFile(cli.path("plan.crawl.json"), checked.output);
        QCOMPARE(countOf(cli.run({"crawl", "--profile", cli.path("plan.crawl.json")}).object(), "indexed"), 3);

        // The password belongs to its origin, whatever a profile from elsewhere names.
        const TestSite other;
        const CliResult diverted = cli.run({"crawl", "--profile", cli.path("plan.crawl.json"), other.url()});
        QVERIFY(diverted.exit == 1 && diverted.errors.contains("no password"));
    }

    void aGuestHandsItsSecretsToTheOwner()
    {
        Cli cli;
        Controller owner(cli.workspace(), loopbackNetwork());
        QVERIFY(owner.attach());
        const auto run = [&cli](const QStringList &arguments) {
            const auto process = cli.launch(arguments);
            std::ignore = QTest::qWaitFor([&] { return process->state() == QProcess::NotRunning; }, 60'000);
            return Cli::finish(*process);
        };
        const QStringList plan{
            "crawl",    m_site.url(), "--preset",
            "own-site", "--set",      R"(hosts={"127.0.0.1": {"user": "reader", "passwordEnv": "ONLY_IN_GUEST"}})"};
        QVERIFY(run(plan).errors.contains("ONLY_IN_GUEST is not set"));
        cli.setVariable("ONLY_IN_GUEST", "wrong");
        const CliResult refused = run(plan);
        QCOMPARE(refused.exit, 1);
        cli.setVariable("ONLY_IN_GUEST", password);
        run({"resume", refused.object()["handle"].toString()});
        QTRY_COMPARE_WITH_TIMEOUT(countOf(run({"status"}).object(), "indexed"), 3, 60'000);
        QCOMPARE(owner.networkSetup().secrets->findVariable({"ONLY_IN_GUEST", "another.test"}), std::nullopt);
        QCOMPARE(countOf(run({"crawl", typedUrl(), "--preset", "own-site"}).object(), "indexed"), 3);
    }

private:
    QString typedUrl() const { return m_site.url().replace("://", "://reader:" + password + '@'); }

    TestSite m_site;
};

QTEST_GUILESS_MAIN(SecretsTest)
#include "SecretsTest.moc"
