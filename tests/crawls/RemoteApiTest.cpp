#include "support/Cli.h"
#include "support/Namespaces.h"
#include "support/Server.h"

#include <QTest>

using namespace cw::test;

namespace {

bool hasNamespaces = false;

/// Returns the response with its headers.
QByteArray listCrawls(const QString &host, const QString &authenticationFlag)
{
    QProcess curl;
    curl.start(findProgram("curl"), {"-q", "-si", "--noproxy", "*", authenticationFlag, "-u", "admin:chosen",
                                     "http://" + host + ":8090/api/v1/crawls"});
    return Cli::finish(curl).output;
}

} // namespace

class RemoteApiTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { hasNamespaces = enterOwnNamespaces(); }

private slots:
    void basicIsAcceptedOnlyOnLoopback()
    {
        if (!hasNamespaces)
            QSKIP(noNamespaces);
        if (findProgram("curl").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        const char *const alias = "192.0.2.1";
        addLoopbackAlias(alias);
        Cli cli;
        cli.setVariable("CRAWLWRIGHT_API_SECRET", "chosen");
        const auto server = cli.launch({"serve", "--listen", "0.0.0.0"});
        QTRY_VERIFY_WITH_TIMEOUT(listCrawls("127.0.0.1", "--basic").contains("200 OK"), 60'000);
        const QByteArray refusal = listCrawls(alias, "--basic");
        QVERIFY(refusal.startsWith("HTTP/1.1 401") && refusal.contains("Use Digest") &&
                !refusal.contains("Basic realm"));
        QVERIFY(listCrawls(alias, "--digest").contains("200 OK"));
        server->terminate();
        Cli::finish(*server);
    }
};

QTEST_GUILESS_MAIN(RemoteApiTest)
#include "RemoteApiTest.moc"
