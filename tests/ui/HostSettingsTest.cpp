#include "Application.h"
#include "profile/ProfileFile.h"
#include "profile/WorkspaceSettings.h"
#include "support/Files.h"
#include "support/Nginx.h"
#include "support/Server.h"
#include "support/TestSite.h"
#include "widgets/Banner.h"
#include "widgets/Dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

void protect(TestSite &site)
{
    site.serve("/", [](const HttpRequest &request) {
        const bool isKnown = request.headers["authorization"] == "Basic " + QByteArray("reader:sesame").toBase64();
        return isKnown ? page("<b>inside")
                       : HttpResponse{.status = 401, .headers = {"WWW-Authenticate: Basic realm=r"}};
    });
}

Dialog *openHost(const Application &app, const QString &tab)
{
    app.click("hostSettings");
    auto *dialog = app.dialog<Dialog>();
    app.openTab(tab, "hostTabs");
    return dialog;
}

void chooseFile(const Application &app, const QString &path)
{
    QDialog *dialog = app.dialog<QFileDialog>();
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    dialog->accept();
}

} // namespace

class HostSettingsTest : public QObject
{
    Q_OBJECT

private slots:
    void aLoginIsTestedSavedAndUsed()
    {
        TestSite site;
        protect(site);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", site.url("/", "a.test"));
        Dialog *dialog = openHost(app, "Login");
        QVERIFY(!app.button("testLogin")->isEnabled());
        QTest::keyClicks(app.find<QLineEdit>("host.password"), "sesam");
        QVERIFY(app.text("hostProblem").contains("needs a user"));
        QTest::keyClicks(app.find<QLineEdit>("host.user"), "reader");
        app.click("testLogin");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("loginResult").contains("refuses the login"), patience);
        QTest::keyClicks(app.find<QLineEdit>("host.password"), "e");
        app.click("testLogin");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("loginResult").contains("Page of <b>inside"), patience);
        saveScreenshot(*dialog, "host-login");
        dialog->buttons->button(QDialogButtonBox::Ok)->click();
        QVERIFY(app.dialog<QMessageBox>()->text().contains("no keychain"));
        app.dialog<QMessageBox>()->accept();
        QVERIFY(app.profile().hosts == (HostRuleMap{{"a.test", {.user = "reader"}}}));

        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        QCOMPARE(app.count("indexed"), 1);
    }

    void aPasswordLeavesTheStartUrl()
    {
        TestSite site;
        protect(site);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", site.url("/", "reader:sesame@a.test"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<Banner>("loginNote")->isVisible(), patience);
        QCOMPARE(app.find<QPlainTextEdit>("crawlingURL")->toPlainText(), site.url("/", "a.test"));
        QVERIFY(!toJson(app.profile()).contains("sesame"));
        app.screenshot("login-moved");
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        QCOMPARE(app.count("indexed"), 1);
    }

    void aStagingHostIsTrustedAndItsOwnershipProven()
    {
        if (!Nginx::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
        const QTemporaryDir root;
        const Nginx nginx(root.path(), Nginx::Security::Tls);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", "staging.test:" + nginx.port());
        Dialog *dialog = openHost(app, "Trust");
        QVERIFY(!app.button("verify")->isEnabled());
        app.click("saveToken");
        chooseFile(app, root.filePath("crawlwright-verification.txt"));
        app.click("verify");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("trustProblem").contains("No secure connection"), patience);
        saveScreenshot(*dialog, "host-trust");

        app.click("trustCertificate");
        chooseFile(app, nginx.certificateFile());
        app.click("verify");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("ownershipState").contains("You have proven"), patience);
        app.click("forgetCertificate");
        QVERIFY(WorkspaceSettings::read(workspace.path())->certificates.empty());
        dialog->accept();
        QVERIFY(app.profile().hosts.empty());
    }

    void aMissingBrowserIsNamedBeforeTheStart()
    {
        const QTemporaryDir workspace;
        QVERIFY(WorkspaceSettings{.browser = "/no/such/browser"}.save(workspace.path()));
        Application app(workspace.path());
        app.type("crawlingURL", "a.test");
        Dialog *hosts = openHost(app, "Rules");
        app.find<QComboBox>("host.renderer")->setCurrentIndex(2);
        hosts->accept();
        QVERIFY(!app.button("start")->isEnabled());
        QVERIFY(app.text("planSpeed").contains("/no/such/browser"));

        app.find<QAction>("settings")->trigger();
        auto *settings = app.dialog<Dialog>();
        app.find<QLineEdit>("settings.proxy")->setText("proxy.test:3128");
        settings->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_VERIFY_WITH_TIMEOUT(settings->findChild<Banner *>()->text().contains("not a program"), patience);
        saveScreenshot(*settings, "settings");
        app.find<QLineEdit>("settings.browser")->setText("/bin/true");
        settings->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_VERIFY_WITH_TIMEOUT(app.button("start")->isEnabled(), patience);
        QVERIFY(app.text("planSpeed").contains("proxy.test:3128"));
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(HostSettingsTest)
#include "HostSettingsTest.moc"
