#include "Preferences.h"
#include "help/ManualDialog.h"
#include "plan/ImportDialog.h"
#include "sample/SampleSite.h"
#include "tools/SettingsDialog.h"
#include "ui/Application.h"
#include "widgets/Banner.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

using namespace cw;
using namespace cw::test;

namespace {

void press(const QDialog *dialog, QDialogButtonBox::StandardButton button)
{
    dialog->findChild<QDialogButtonBox *>()->button(button)->click();
}

} // namespace

class FirstRunTest : public QObject
{
    Q_OBJECT

private slots:
    void theSampleSiteShowsEachFlaw()
    {
        const QTemporaryDir workspace;
        // The site is found again even if its usual port was taken.
        const auto inTheWay = SampleSite::start(SampleSite::usualPort);
        QString url;
        {
            Application app(workspace.path());
            QTRY_VERIFY(app.find<QWidget>("welcome")->isVisible());
            app.click("trySample");
            url = QString::fromStdString(app.profile().startUrls.at(0));
            QTRY_COMPARE_WITH_TIMEOUT(app.crawlStates(), QStringList{"Finished"}, patience);
            QTRY_VERIFY_WITH_TIMEOUT(app.find<Remarks>("previewChecks")->text().contains("trap (Calendar)"), patience);
            QVERIFY(app.rowWith("previewRules", 2, "robots.txt") >= 0);
            QVERIFY(app.find<Banner>("sampleTour")->text().contains("guide/print"));
            QVERIFY(!app.find<Banner>("news")->isVisible());

            app.click("start");
            QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
            QCOMPARE(app.count("failed"), 1);
            QCOMPARE(app.count("held"), 2);
            QVERIFY(app.find<Banner>("sampleTour")->text().contains("bucket"));
            QTest::keySequence(&app.window, Qt::CTRL | Qt::Key_B);
            QTRY_COMPARE(app.cell("broken", 0, 1), "map of the shore");
            QVERIFY(app.find<QTableView>("broken")->isVisible());
            app.find<QAction>("exportTable")->trigger();
            QCOMPARE(app.find<QComboBox>("exportKind")->currentText(), "Broken links");
            app.dialog<QDialog>()->close();
            app.search("bucket");
            QTRY_COMPARE(app.visible<QTableView>("hits")->model()->rowCount(), 1);
            QVERIFY(!app.find<Banner>("sampleTour")->isVisible());
        }
        Application later(workspace.path());
        QTRY_COMPARE(later.crawlStates().size(), 2);
        QVERIFY(!later.find<QWidget>("welcome")->isVisible());
        later.start(url, {"crawlingDepth=0"});
        QTRY_COMPARE_WITH_TIMEOUT(later.count("indexed"), 1, patience);
    }

    void typingAnAddressBringsThePreview()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        QTRY_VERIFY(app.find<QWidget>("welcome")->isVisible());
        QTest::keyClicks(QApplication::focusWidget(), "http://127.0.0.1:9/");
        QTRY_VERIFY(app.button("probe")->isVisible());
        QVERIFY(!app.find<QWidget>("welcome")->isVisible());
    }

    void aPastedYacyCallBecomesAScheduledProfile()
    {
        const auto site = SampleSite::start(0);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        const auto paste = [&app](const QString &text) {
            app.click("import");
            const auto *dialog = app.dialog<ImportDialog>();
            QString offered = dialog->findChild<QPlainTextEdit *>()->toPlainText();
            QTest::keyClicks(dialog->focusWidget(), text);
            press(dialog, QDialogButtonBox::Ok);
            return offered;
        };
        QCOMPARE(paste("a shopping list"), "");
        QTRY_VERIFY(app.find<Banner>("errors")->text().startsWith("Pasted text: It holds no profile"));
        const QString call =
            "/Crawler_p.html?crawlingstart=1&range=subpath&crawlingDepth=2&crawlingURL=" + (*site)->url() + "visits/";
        QCOMPARE(paste(call), "a shopping list");
        QTRY_COMPARE(app.profile().maxDepth, 2);
        app.dialog<QDialog>()->close();

        app.find<QLineEdit>("schedule")->setText("daily");
        app.click("save");
        app.find<QAction>("listSchedules")->trigger();
        QTRY_COMPARE(app.rows("schedules"), 1);
        QVERIFY(app.rowWith("schedules", 1, "daily") >= 0);
    }

    void theManualOpensAndItsLinksLeadOn()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        QTest::keyClick(&app.window, Qt::Key_F1);
        auto *browser = app.dialog<ManualDialog>()->findChild<QTextBrowser *>();
        QTRY_VERIFY(browser->toPlainText().startsWith("Getting started"));
        QTest::keyClick(browser, Qt::Key_Tab);
        QTest::keyClick(browser, Qt::Key_Return);
        QTRY_VERIFY(!browser->toPlainText().startsWith("Getting started") && browser->toPlainText().size() > 1000);
        app.click("manualBack");
        QVERIFY(browser->toPlainText().startsWith("Getting started"));
        app.click("manualContents");
        QVERIFY(browser->toPlainText().contains("Watching and steering"));
        browser->setSource(QUrl("qrc:/docs/architecture.md#libraries"));
        QTRY_VERIFY(browser->verticalScrollBar()->value() > browser->verticalScrollBar()->maximum() / 2);
    }

    void theLanguageIsKeptForTheNextStart()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        QVERIFY(!chosenLanguage());
        app.find<QAction>("settings")->trigger();
        const auto *dialog = app.dialog<SettingsDialog>();
        app.find<QComboBox>("settings.language")->setCurrentText("Deutsch (machine-translated)");
        press(dialog, QDialogButtonBox::Ok);
        QCOMPARE(chosenLanguage(), QLocale::German);
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(FirstRunTest)
#include "FirstRunTest.moc"
