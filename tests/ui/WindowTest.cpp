#include "support/Cli.h"
#include "support/TestSite.h"
#include "ui/Application.h"
#include "widgets/Banner.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>
#include <QSpinBox>

using namespace cw;
using namespace cw::test;

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void typeStartPauseQuitReopenResumeSearch()
    {
        constexpr int pages = 24;
        TestSite site;
        site.serveTree(pages);
        const QTemporaryDir workspace;
        {
            Application app(workspace.path());
            app.screenshot("1-empty");
            QVERIFY(!app.button("start")->isEnabled());
            QCOMPARE(QApplication::focusWidget(), app.find<QPlainTextEdit>("crawlingURL"));
            QTest::keyClicks(QApplication::focusWidget(), site.url());
            app.screenshot("2-plan");
            app.click("start");

            QTRY_VERIFY_WITH_TIMEOUT(app.count("indexed") >= 5, patience);
            QVERIFY(app.state().startsWith("Running"));
            QTRY_COMPARE(app.cell("hosts", 0, 0), "127.0.0.1");
            app.openTab("Log");
            QTRY_VERIFY(app.rows("log") >= 4);
            QTRY_COMPARE(app.cell("log", 0, 4), site.url());
            app.screenshot("3-running");
            app.click("pause");
            QTRY_VERIFY(app.state().startsWith("Paused."));
            QVERIFY(app.window.close());
        }
        const size_t loadedBefore = site.pageRequests().size();
        QVERIFY(loadedBefore < pages);

        Application app(workspace.path());
        QTRY_VERIFY(app.state().startsWith("Paused."));
        QCOMPARE(size_t(app.count("indexed")), loadedBefore);
        QVERIFY(!app.find<Banner>("resumeOffer")->isVisible());
        app.openTab("Log");
        QTRY_COMPARE(size_t(app.rows("log")), loadedBefore);
        app.screenshot("4-reopened");
        app.click("resume");
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        QCOMPARE(app.count("indexed"), pages);
        QCOMPARE(site.pageRequests().size(), pages);
        QTRY_COMPARE(app.rows("log"), pages);
        QVERIFY(!app.button("pause")->isEnabled() && !app.button("resume")->isEnabled());

        app.search("word23");
        QTRY_COMPARE(app.rows("hits"), 1);
        QTRY_COMPARE(app.cell("hits", 0, 0), site.url("/23"));
        QTRY_VERIFY(app.visible<QPlainTextEdit>("pageText")->toPlainText().startsWith("word23 stands"));
        QVERIFY(app.visible<QPlainTextEdit>("pageSource")->toPlainText().startsWith("<!doctype html>"));
        app.screenshot("5-search");

        // Starting saved the plan.
        app.choose("127.0.0.1_" + site.url("").section(':', 2));
        QTRY_COMPARE(app.find<QPlainTextEdit>("crawlingURL")->toPlainText(), site.url());
    }

    void terminateSaysWhatIsKeptAndKeepsIt()
    {
        TestSite first;
        TestSite second("127.0.0.2");
        first.serveTree(1000);
        second.serveTree(1000);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        for (const TestSite *site : {&first, &second}) {
            QTest::keySequence(&app.window, QKeySequence::New);
            app.type("crawlingURL", site->url());
            app.click("start");
            QTRY_VERIFY_WITH_TIMEOUT(site->pageRequests().size() >= 3, patience);
        }
        QTRY_COMPARE(app.crawlStates(), (QStringList{"Running", "Running"}));

        app.click("terminate");
        auto *question = app.window.findChild<QMessageBox *>();
        QVERIFY(question && question->text().contains("stay searchable") &&
                question->text().contains("Dropped: only the transfers"));
        saveScreenshot(*question, "7-terminate");
        app.find<QPushButton>("confirm")->click();
        QTRY_COMPARE(app.crawlStates(), (QStringList{"Terminated", "Running"}));
        QTRY_VERIFY(!app.window.findChild<QMessageBox *>());

        app.choose("All crawls");
        app.click("terminateAll");
        app.find<QPushButton>("confirm")->click();
        QTRY_COMPARE(app.crawlStates(), (QStringList{"Terminated", "Terminated"}));
        app.search("word1");
        QTRY_COMPARE(app.rows("hits"), 2);
    }

    void resumingAtThePageLimitAsksForAHigherOne()
    {
        TestSite site;
        site.serveTree(6);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", site.url());
        app.find<QSpinBox>("maxPages")->setValue(2);
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        QVERIFY(app.find<Banner>("attention")->isVisible());
        app.screenshot("8-limit");
        app.click("resume");
        app.window.findChild<QInputDialog *>()->accept();
        QTRY_COMPARE_WITH_TIMEOUT(app.count("indexed"), 4, patience);
    }

    void oldDocumentsGoOnlyAfterAQuestion()
    {
        TestSite site;
        site.serveTree(3);
        const Cli cli;
        QCOMPARE(cli.run({"crawl", site.url(), "--preset", "own-site"}).exit, 0);
        site.serveTree(2);
        Application app(cli.workspace().folder());
        app.type("crawlingURL", site.url());
        app.find<QComboBox>("deleteold")->setCurrentIndex(int(DeleteOld::On));
        app.click("start");
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        app.click("approve");
        QTRY_COMPARE(app.rows("removals"), 1);
        QCOMPARE(app.cell("removals", 0, 0), site.url("/2"));
        QCOMPARE(cli.documents().size(), 3);
        app.click("removeThem");
        QTRY_VERIFY(!app.button("approve")->isVisible());
        QCOMPARE(cli.documents().size(), 2);
    }

    void steersACrawlThatTheCommandLineOwns()
    {
        TestSite site;
        site.serveTree(1000);
        const Cli cli;
        const auto owner = cli.launch({"crawl", site.url()});
        QTRY_VERIFY_WITH_TIMEOUT(!site.pageRequests().empty(), patience);
        Application app(cli.workspace().folder());
        QTRY_VERIFY(app.state().startsWith("Running"));
        QVERIFY(!app.controller.isOwner());
        app.click("terminate");
        app.find<QPushButton>("confirm")->click();
        QTRY_COMPARE_WITH_TIMEOUT(owner->state(), QProcess::NotRunning, patience);
        QCOMPARE(owner->exitCode(), 3);
        QTRY_VERIFY(app.controller.isOwner());
        QTRY_VERIFY(app.state().startsWith("Terminated"));
    }

    void closingPausesAndTheNextStartOffersToResume()
    {
        TestSite site;
        site.serveTree(12);
        const QTemporaryDir workspace;
        {
            Application app(workspace.path());
            app.start(site.url(), {"delayMs=200"});
            QTRY_VERIFY_WITH_TIMEOUT(app.count("indexed") >= 1, patience);
            QVERIFY(app.window.close());
        }
        Application app(workspace.path());
        QTRY_VERIFY(app.find<Banner>("resumeOffer")->isVisible());
        app.screenshot("9-offer");
        app.choose("Search");
        app.click("resumeInterrupted");
        QTRY_VERIFY(!app.find<Banner>("resumeOffer")->isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(app.find<Banner>("news")->text().contains("has finished. Pages loaded: 12."),
                                 patience);
        app.click("showNews");
        QTRY_VERIFY(app.state().startsWith("Finished"));
        QVERIFY(!app.find<Banner>("news")->isVisible());
        QCOMPARE(site.pageRequests().size(), 12);
    }

    void closingAGuestWindowPausesOnlyItsOwnCrawls()
    {
        TestSite site;
        site.serveTree(1000);
        const Cli cli;
        const auto owner = cli.launch({"crawl", site.url()});
        QTRY_VERIFY_WITH_TIMEOUT(!site.pageRequests().empty(), patience);
        {
            Application app(cli.workspace().folder());
            app.start(site.url("/1"));
            QVERIFY(app.window.close());
        }
        QTRY_VERIFY(cli.newestCrawl()["interrupted"].toBool());
        QCOMPARE(cli.run({"status"}).objects().at(1)["state"].toString(), "running");
        cli.run({"terminate", "--all"});
        QCOMPARE(Cli::finish(*owner).exit, 3);
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
