#include "support/Cli.h"
#include "support/RedisServer.h"
#include "support/Server.h"
#include "support/TestSite.h"
#include "tools/SettingsDialog.h"
#include "ui/Application.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPointer>
#include <QStatusBar>
#include <QTcpSocket>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

/// The status line; empty if nothing listens.
QByteArray ask(quint16 port, const QString &secret)
{
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, port);
    socket.write("GET /api/v1/crawls HTTP/1.0\r\nAuthorization: Basic " + ("admin:" + secret).toUtf8().toBase64() +
                 "\r\n\r\n");
    std::ignore = QTest::qWaitFor([&socket] { return socket.state() == QAbstractSocket::UnconnectedState; }, patience);
    return socket.bytesAvailable() > 0 ? socket.readLine().trimmed() : QByteArray();
}

void changeSetting(Application &app, const QString &name, const QString &value)
{
    app.find<QAction>("settings")->trigger();
    const QPointer dialog = app.dialog<SettingsDialog>();
    dialog->findChild<QLineEdit *>("settings." + name)->setText(value);
    dialog->findChild<QPushButton *>("copySecretButton")->click();
    saveScreenshot(*dialog, "remote-settings");
    dialog->buttons->button(QDialogButtonBox::Ok)->click();
    QTRY_VERIFY(!dialog);
}

} // namespace

class RemoteTest : public QObject
{
    Q_OBJECT

private slots:
    void theApiIsSwitchedOnAndOffInTheSettings()
    {
        const QTemporaryDir folder;
        Application app(folder.path());
        const Server free;
        const quint16 port = free.port().toUShort();
        changeSetting(app, "api", free.port());
        QVERIFY(app.window.statusBar()->currentMessage().contains("http://127.0.0.1:" + free.port()));
        const QString secret = QGuiApplication::clipboard()->text();
        QVERIFY(ask(port, secret).endsWith("200 OK") && ask(port, "wrong").contains("401"));
        changeSetting(app, "api", {});
        QCOMPARE(ask(port, secret), "");
    }

    void theMonitorListsTheWorkers()
    {
        if (!RedisServer::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
        const RedisServer redis;
        TestSite site;
        site.serveTree(100'000);
        const Cli cli;
        Application app(cli.workspace().folder());
        changeSetting(app, "redis", redis.url());
        app.start(site.url(), {"crawlOrder=on", "delayMs=20", "intention=An audit"});
        const auto worker = cli.launch({"worker", "--redis", redis.url()});
        QTRY_VERIFY_WITH_TIMEOUT(app.count("indexed") > 30, patience);
        app.openTab("Workers");
        QTRY_VERIFY(app.cell("workers", 0, 0).endsWith(QString::number(worker->processId())) &&
                    app.cell("workers", 0, 1).toDouble() > 0);
        app.screenshot("remote-workers");
        worker->terminate();
        QTRY_COMPARE_WITH_TIMEOUT(app.rows("workers"), 0, patience);
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(RemoteTest)
#include "RemoteTest.moc"
