#include "monitor/RulesDialog.h"
#include "preview/PreviewSource.h"
#include "preview/WhyDialog.h"
#include "support/TestSite.h"
#include "ui/Application.h"

#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

void chooseFromContextMenu(QTableView *table, const QString &text)
{
    QContextMenuEvent event(QContextMenuEvent::Keyboard, {}, table->mapToGlobal(QPoint()));
    QCoreApplication::sendEvent(table->viewport(), &event);
    auto *menu = table->findChild<QMenu *>();
    for (QAction *action : menu->actions()) {
        if (action->text() == text)
            action->trigger();
    }
    menu->close();
}

} // namespace

class PlannerTest : public QObject
{
    Q_OBJECT

private slots:
    void fromAUrlToATestedProfile()
    {
        TestSite site;
        site.serveList("/", 0);
        site.serve("/", page("home", {"/docs/", "/blog/", "/list?sort=a", "/list?sort=b"}));
        site.serve("/docs/", page("docs", numbered("/docs/p", 5)));
        site.serve("/blog/", page("blog", {"/about"}));
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.type("crawlingURL", site.url());
        app.find<QSpinBox>("delayMs")->setValue(0);
        QTRY_VERIFY(app.text("previewLimits").startsWith("No crawl of this site"));
        app.click("probe");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("previewSummary").startsWith("11 indexed."), patience);
        site.close();

        auto *tree = app.find<QTreeView>("siteTree");
        const QModelIndex blog = tree->model()->index(1, 0, tree->model()->index(0, 0));
        QCOMPARE(blog.data().toString(), "blog/");
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(blog).center());
        app.click("doNotFollow");
        QVERIFY(app.find<QPlainTextEdit>("mustnotmatch")->toPlainText().contains("/blog"));
        QTRY_COMPARE(app.text("previewEffect"), "The last edit gains 0 and loses 2. Cut off from all links: 1.");
        QCOMPARE(blog.siblingAtColumn(3).data().toString(), "1");
        QCOMPARE(app.cell("previewRules", 0, 2), "mustnotmatch");

        app.openTab("Last edit", "previewTabs");
        app.clickRow("difference", app.rowWith("difference", 0, "/about"));
        chooseFromContextMenu(app.find<QTableView>("difference"), "Pin: must be indexed");
        QCOMPARE(app.profile().expectIndexed, Lines{site.url("/about").toStdString()});
        QTRY_VERIFY(app.find<Remarks>("previewChecks")->text().contains("must be indexed, but is not"));

        app.click("why");
        auto *why = app.dialog<WhyDialog>();
        QTest::keyClicks(app.find<QLineEdit>("whyUrl"), site.url("/blog/#top"));
        QTRY_VERIFY(app.text("whyVerdict").startsWith("Rejected. Excluded by"));
        QCOMPARE(app.rows("whyPath"), 2);
        saveScreenshot(*why, "why");
        app.click("goToField");
        auto *field = app.find<QPlainTextEdit>("mustnotmatch");
        QCOMPARE(app.window.focusWidget(), field);
        QVERIFY(field->isVisible() && field->textCursor().selectedText().contains("/blog"));
        QTest::keyClick(field, Qt::Key_Delete);
        QTRY_VERIFY(app.find<Remarks>("previewChecks")->text().contains("holds"));

        app.openTab("Parameters", "previewTabs");
        QCOMPARE(app.cell("parameters", 0, 0), "sort");
        app.clickRow("parameters", 0);
        app.click("avoidParameter");
        QTRY_VERIFY(app.text("previewSummary").startsWith("9 indexed, 2 rejected"));
        QCOMPARE(app.cell("parameters", 0, 3), "Do not follow");
    }

    void aNewerEditCancelsAnOlderOne()
    {
        TestSite site;
        site.serveList("/p", 600);
        TestCrawler crawler;
        crawler.crawl(site.url());
        int reports = 0;
        QVERIFY(!Previewer(crawler.workspace(), loopbackNetwork()).preview(profileFor(site.url()), [&reports](int64_t) {
            return ++reports == 0;
        }));
        QCOMPARE(reports, 1);
        QCOMPARE(crawler.damage(), "");

        Application app(crawler.workspace().folder());
        app.type("crawlingURL", site.url());
        auto *source = app.window.findChild<PreviewSource *>();
        QTRY_VERIFY(app.crawlStates().size() == 1 && source->isCurrent() &&
                    app.text("previewSummary").startsWith("601 indexed"));
        QList<int64_t> shown;
        const QObject watcher;
        connect(source, &PreviewSource::updated, &watcher,
                [&] { shown << source->latest().preview->summary.count(Fate::Indexed); });
        for (const int64_t limit : {300, 400}) {
            app.window.findChild<PlanModel *>()->edit([limit](Profile &profile) { profile.maxPages = limit; });
            QCoreApplication::sendPostedEvents(source);
            QVERIFY(!source->isCurrent());
        }
        QTRY_VERIFY(shown.contains(400));
        QVERIFY(!shown.contains(300));
    }

    void aTrapIsShownExplainedAndExcluded()
    {
        TestSite site;
        site.serveOthers([](const HttpRequest &request) {
            return page("No data", {QString("/stats?year=%1").arg(request.target.section('=', 1).toInt() + 1)});
        });
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url());
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        QVERIFY(!app.button("resume")->isEnabled());
        app.openTab("Traps");
        QCOMPARE(app.cell("traps", 0, 0), "Calendar");
        QVERIFY(app.text("trapDetails").contains(site.url("/stats?year=")));
        app.screenshot("traps");
        app.click("excludeTrap");
        QTRY_COMPARE(app.count("rejected"), 1);

        app.openTab("Log");
        QTRY_VERIFY(app.cell("log", app.rows("log") - 1, 1) == "Rejected");
        app.clickRow("log", app.rows("log") - 1);
        QTest::keyClick(app.find<QTableView>("log"), Qt::Key_Return);
        app.dialog<WhyDialog>();
        QTRY_VERIFY(app.rows("whyPath") > 50);
        app.click("goToField");
        QVERIFY(app.dialog<RulesDialog>()
                    ->findChild<QPlainTextEdit *>("mustnotmatch")
                    ->textCursor()
                    .selectedText()
                    .contains("year"));
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(PlannerTest)
#include "PlannerTest.moc"
