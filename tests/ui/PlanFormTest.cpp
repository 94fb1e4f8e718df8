#include "profile/Library.h"
#include "profile/OptionTable.h"
#include "support/Files.h"
#include "support/TestSite.h"
#include "tools/RegexTester.h"
#include "ui/Application.h"
#include "widgets/Banner.h"
#include "widgets/Dialog.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

using namespace cw;
using namespace cw::test;

class PlanFormTest : public QObject
{
    Q_OBJECT

private slots:
    void everyOptionHasAFieldWithHelpAndReset()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        for (const Option &option : allOptions()) {
            if (std::holds_alternative<HostsField>(option.field))
                continue;
            app.find<QLineEdit>("optionFilter")->setText(option.name);
            auto *input = app.find<QWidget>(option.name);
            QVERIFY2(input->isVisible(), option.name);
            input->setEnabled(true);
            input->setFocus();
            QVERIFY2(app.find<QLabel>("help")->text().startsWith(option.help), option.name);
            const auto *choice = qobject_cast<QComboBox *>(input);
            const bool takesText = qobject_cast<QLineEdit *>(input) || qobject_cast<QPlainTextEdit *>(input);
            QTest::keyClick(input, takesText                               ? Qt::Key_X
                                   : qobject_cast<QCheckBox *>(input)      ? Qt::Key_Space
                                   : choice && choice->currentIndex() == 0 ? Qt::Key_Down
                                                                           : Qt::Key_Up);
            QVERIFY2(!option.isDefault(app.profile()), option.name);
            auto *reset = app.find<QToolButton>(QString(option.name) + ".reset");
            QVERIFY2(reset->isVisible(), option.name);
            reset->click();
            QVERIFY2(app.profile() == Profile(), option.name);
        }
    }

    void searchesDisablesUndoesAndSumsUp()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", "a.test/docs/");
        emit app.find<QMenu>("presets")->aboutToShow();
        app.find<QAction>("section")->trigger();
        app.find<QAction>("own-site")->trigger();
        QCOMPARE(app.find<QLabel>("planSummary")->text(),
                 "Start at a.test/docs/, follow links below the start folder, stop at page " +
                     QLocale().toString(100'000) + ", and index the text.");
        QVERIFY(app.find<QLabel>("planSpeed")->text().contains("limited to 4 at a time and 100 ms"));

        QTest::keySequence(QApplication::focusWidget(), QKeySequence::Undo);
        QCOMPARE(app.find<QSpinBox>("MaxSameHostInQueue")->value(), 1);
        QCOMPARE(app.profile().range, Range::Subpath);
        app.find<QAction>("resetAll")->trigger();
        QVERIFY(app.profile() == Profile{.startUrls = {"a.test/docs/"}});
        for (int step = 0; step < 3; ++step)
            app.find<QAction>("undo")->trigger();
        QCOMPARE(app.find<QPlainTextEdit>("crawlingURL")->toPlainText(), "");
        QVERIFY(!app.window.isWindowModified());
        app.find<QAction>("redo")->trigger();
        QCOMPARE(app.find<QPlainTextEdit>("crawlingURL")->toPlainText(), "a.test/docs/");

        QTest::keyClicks(app.find<QLineEdit>("optionFilter"), "limit host");
        QVERIFY(!app.find<QWidget>("crawlingURL")->isVisible());
        QVERIFY(!app.find<QWidget>("crawlingDomMaxPages")->isEnabled());
        app.find<QCheckBox>("crawlingDomMaxCheck")->click();
        QVERIFY(app.find<QWidget>("crawlingDomMaxPages")->isEnabled());
        app.screenshot("form-search");
    }

    void aUnitAgreesWithItsNumber()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        auto *depth = app.find<QSpinBox>("crawlingDepth");
        depth->setFocus();
        depth->selectAll();
        QTest::keyClicks(depth, "1");
        QCOMPARE(depth->text(), "1 link");
        QTest::keyClicks(depth, "2");
        QCOMPARE(depth->text(), "12 links");
        QCOMPARE(app.profile().maxDepth, 12);
    }

    void aPastedUrlIsOfferedEscaped()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", "http://a.test/r?q=x+y");
        app.find<QLineEdit>("optionFilter")->setText("mustmatch");
        app.type("mustmatch", "http://a.test/r?q=x+y");
        QVERIFY(app.remarks("mustmatch").contains("does not match"));
        app.screenshot("form-correction");
        app.useCorrection("mustmatch");
        QCOMPARE(app.profile().mustMatch, Lines{"http://a\\.test/r\\?q=x\\+y"});
        QCOMPARE(app.remarks("mustmatch"), "");

        app.type("mustmatch", "(?!.*logout).*");
        QVERIFY(!app.button("start")->isEnabled());
        app.useCorrection("mustmatch");
        QCOMPARE(app.profile().mustNotMatch, Lines{"(?:.*logout).*"});
        QVERIFY(app.button("start")->isEnabled());
    }

    void theTesterNamesTheLineTriesSamplesAndBuildsPatterns()
    {
        TestSite site;
        site.serveTree(5);
        TestCrawler earlier;
        earlier.crawl(site.url());
        QCOMPARE(earlier.damage(), "");
        Application app(earlier.workspace().folder());
        app.type("crawlingURL", "a.test");
        app.type("mustnotmatch", "?min=$\rmin=$");
        QVERIFY(app.find<QWidget>("mustnotmatch.remarks")->isVisible());
        QVERIFY(app.remarks("mustnotmatch").startsWith("Line 1") && app.remarks("mustnotmatch").contains("position 1"));
        QVERIFY(app.find<QLabel>("planSpeed")->text().contains("Never load URLs that match"));
        QVERIFY(!app.button("start")->isEnabled());
        app.screenshot("form-mistake");

        app.find<QToolButton>("mustnotmatch.tool")->click();
        auto *tester = app.dialog<RegexTester>();
        app.type("samples", "/s?min=2020");
        QTRY_COMPARE(app.cell("testResults", 0, 1), "/s?min=2020");
        QCOMPARE(app.cell("testResults", 0, 0), "No match");
        QVERIFY(!tester->buttons->button(QDialogButtonBox::Ok)->isEnabled());

        QTRY_VERIFY(app.find<QComboBox>("sampleCrawl")->isEnabled());
        app.find<QComboBox>("sampleCrawl")->setCurrentIndex(0);
        QTRY_COMPARE(app.rows("testResults"), 5);
        app.type("testedPatterns", "/([12])$");
        saveScreenshot(*tester, "tester-partial");
        app.useCorrection("testedPatterns");
        app.find<QComboBox>("builderShape")->setCurrentText("Starts with");
        QTest::keyClicks(app.find<QLineEdit>("builderText"), "/4");
        app.click("builder");
        QTRY_COMPARE(app.find<QLabel>("testSummary")->text(), "Samples that match: 3 of 5");
        QCOMPARE(app.cell("testResults", 2, 3), "2");
        saveScreenshot(*tester, "tester");
        tester->accept();
        QCOMPARE(app.profile().mustNotMatch, (Lines{".*/([12])$", "https?://[^/]+/4.*"}));
    }

    void hostAndWorkspaceRulesAreMarked()
    {
        const QTemporaryDir workspace;
        Application app(workspace.path());
        QVERIFY(!app.find<Banner>("addedRules")->isVisible());
        app.type("crawlingURL", "a.test");
        app.find<QToolButton>("hosts.tool")->click();
        auto *hosts = app.dialog<Dialog>();
        app.type("host.doNotIndex", "(");
        QVERIFY(!hosts->buttons->button(QDialogButtonBox::Ok)->isEnabled());
        app.type("host.doNotIndex", ".*/tag/.*");
        app.find<QSpinBox>("host.delayMs")->setValue(900);
        saveScreenshot(*hosts, "host-rules");
        hosts->accept();
        QVERIFY(app.profile().hosts == (HostRuleMap{{"a.test", {.doNotIndex = {".*/tag/.*"}, .delayMs = 900}}}));

        app.find<QAction>("workspaceExclusions")->trigger();
        app.type("exclusions", ".*/logout");
        saveScreenshot(*app.dialog<Dialog>(), "exclusions");
        app.dialog<Dialog>()->buttons->button(QDialogButtonBox::Ok)->click();
        QCOMPARE(*Library(workspace.path()).exclusions(), Lines{".*/logout"});
        QVERIFY(app.find<Banner>("addedRules")->text().contains("a.test") &&
                app.find<Banner>("addedRules")->text().contains(".*/logout"));
        app.screenshot("form-marked");
    }

    void previewsLookAtTheSite()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /b\nSitemap: /map.xml"));
        site.serve(
            "/",
            HttpResponse{.body = "<title>T</title><nav>menu <a href=/a></a><a href=/b></a></nav><main>story</main>"});
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", site.url());
        const auto shownAfter = [&app](const QString &tool) {
            app.find<QToolButton>(tool + ".tool")->click();
            Dialog *shown = app.dialog<Dialog>();
            saveScreenshot(*shown, "preview-" + tool);
            QString text = shown->findChild<QPlainTextEdit *>()->toPlainText();
            shown->close();
            return text;
        };

        app.find<QCheckBox>("mainTextOnly")->click();
        QCOMPARE(shownAfter("mainTextOnly"), "T\n\nstory");

        app.type("mustnotmatch", ".*/b");
        app.find<QComboBox>("crawlingMode")->setCurrentIndex(int(StartMode::LinkList));
        QCOMPARE(shownAfter("crawlingURL"),
                 site.url("/a") + "\n\nLeft out:\n" + site.url("/b") + ": Excluded by the pattern .*/b");

        app.find<QComboBox>("crawlingMode")->setCurrentIndex(int(StartMode::Sitemap));
        app.find<QToolButton>("sitemapURL.tool")->click();
        app.dialog<QInputDialog>()->accept();
        QCOMPARE(app.find<QLineEdit>("sitemapURL")->text(), site.url("/map.xml"));

        app.find<QAction>("crawlCheck")->trigger();
        app.type("checkedUrls", site.url() + '\r' + site.url("/b"));
        app.click("check");
        QTRY_COMPARE_WITH_TIMEOUT(app.rows("checkResults"), 2, patience);
        QCOMPARE(app.cell("checkResults", 0, 3), "200 text/html");
        QCOMPARE(app.cell("checkResults", 1, 1), "Barred by line 2: Disallow: /b");
        saveScreenshot(*app.dialog<Dialog>(), "crawl-check");
    }

    void aHugeListIsReadInTheBackground()
    {
        constexpr int count = 500'000;
        QByteArray list;
        for (int i = 0; i < count; ++i)
            list += "http://a.test/" + QByteArray::number(i) + '\n';
        const QTemporaryDir folder;
        writeFile(folder.filePath("list.txt"), list + "oops\n");
        Application app(folder.filePath("workspace"));
        app.window.openFiles({folder.filePath("list.txt")});
        // The window can say this only if it runs while the list is read.
        QTRY_COMPARE_WITH_TIMEOUT(app.remarks("crawlingFile"), "Reading the list...", patience);
        QVERIFY(!app.button("start")->isEnabled());
        QTRY_VERIFY_WITH_TIMEOUT(app.button("start")->isEnabled(), patience);
        QVERIFY(app.remarks("crawlingFile").contains(QLocale().toString(count)) &&
                app.remarks("crawlingFile").contains("Line 500001"));
        app.screenshot("form-list");

        app.find<QAction>("undo")->trigger();
        QApplication::clipboard()->setText(list);
        app.find<QPlainTextEdit>("crawlingURL")->paste();
        QCOMPARE(app.profile().startUrls.size(), count);
        QVERIFY(app.find<QPlainTextEdit>("crawlingURL")->blockCount() < 10);
        QTRY_VERIFY_WITH_TIMEOUT(app.button("start")->isEnabled(), patience);
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(PlanFormTest)
#include "PlanFormTest.moc"
