#include "profile/Library.h"
#include "results/DeleteDialog.h"
#include "results/ExportDialog.h"
#include "results/RollbackDialog.h"
#include "results/SolrDialog.h"
#include "support/Cli.h"
#include "support/FakeSolr.h"
#include "support/Files.h"
#include "ui/Application.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

void crawl(Application &app, const TestSite &site, const QStringList &settings = {})
{
    app.start(site.url(), settings);
    QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
}

int rowsShown(const Application &app, const QString &table)
{
    return app.visible<QTableView>(table)->model()->rowCount();
}

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void browsesReportsExportsAndDeletes()
    {
        TestSite site;
        site.serveTree(900);
        site.serve(
            "/",
            HttpResponse{
                .body =
                    "<title><b>Home</b></title>Welcome <a href=/1>One</a><a href=/2>Two</a><a href=/gone>Lost</a>"});
        site.serve("/gone", HttpResponse{.status = 404});
        const Cli cli;
        Application app(cli.workspace().folder());
        crawl(app, site, {"MaxSameHostInQueue=8"});
        app.openTab("Results");
        QTRY_COMPARE(app.text("resultSummary"), "Pages: 901");
        QCOMPARE(app.cell("pages", 0, 1), "<b>Home</b>");
        QTRY_VERIFY(app.visible<QPlainTextEdit>("pageText")->toPlainText().startsWith("Welcome"));
        QVERIFY(app.visible<QPlainTextEdit>("pageHeaders")->toPlainText().startsWith("HTTP/1.1 200"));
        QCOMPARE(rowsShown(app, "linksOut"), 3);
        app.visible<QTabWidget>("pageTabs")->setCurrentIndex(4);
        QTRY_COMPARE(rowsShown(app, "linksIn"), 899);
        app.screenshot("results-pages");

        app.clickRow("pages", 900);
        QTRY_COMPARE(app.cell("pages", 900, 0), site.url("/gone"));
        QTRY_COMPARE(app.visible<QTableView>("pageFacts")->model()->index(0, 1).data(), site.url("/gone"));
        app.find<QTableView>("pages")->scrollToTop();
        app.find<QTableView>("pages")->horizontalHeader()->setSortIndicator(3, Qt::DescendingOrder);
        QTRY_COMPARE(app.cell("pages", 0, 3), "404");

        app.find<QComboBox>("resultView")->setCurrentText("Broken links");
        QTRY_COMPARE(app.cell("broken", 0, 1), "Lost");
        app.visible<QTabWidget>("pageTabs")->setCurrentIndex(1);
        app.screenshot("results-broken");
        app.click("exportResults");
        auto *exporter = app.dialog<ExportDialog>();
        app.click("writeExport");
        auto *chooser = app.dialog<QFileDialog>();
        chooser->findChild<QLineEdit *>("fileNameEdit")->setText(cli.path("report"));
        static_cast<QDialog *>(chooser)->accept();
        QTRY_VERIFY(app.text("exportOutcome").startsWith("Written"));
        QVERIFY(readFile(cli.path("report.csv")).contains(",Lost,404,"));
        saveScreenshot(*exporter, "results-export");
        exporter->close();

        app.find<QComboBox>("resultView")->setCurrentText("Pages");
        app.find<QLineEdit>("resultFilter")->setText("WORD899 ");
        QTRY_COMPARE(app.rows("pages"), 1);
        app.find<QTableView>("pages")->findChild<QAction *>("deletePage")->trigger();
        auto *deleter = app.dialog<DeleteDialog>();
        QTRY_VERIFY(app.text("deletionEffect").contains("copies: 1."));
        saveScreenshot(*deleter, "results-delete");
        deleter->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_COMPARE(app.rows("pages"), 0);
        QCOMPARE(cli.documents().size(), 899);
    }

    void runsAgainComparesAndDeletesTheCrawl()
    {
        TestSite site;
        site.serveTree(7);
        const Cli cli;
        Application app(cli.workspace().folder());
        crawl(app, site);
        site.serve("/3", page("rewritten"));
        site.serve("/5", HttpResponse{.status = 404});
        site.serve("/6", HttpResponse{.status = 404});
        QTRY_VERIFY(app.button("runAgain")->isVisible());
        app.find<QAction>("refreshKnown")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(app.crawlStates(), QStringList({"Finished", "Finished"}), patience);
        app.openTab("Compare");
        QTRY_COMPARE(app.rows("differences"), 3);
        app.clickRow("differences", app.cell("differences", 0, 0) == site.url("/3") ? 0 : 2);
        QTRY_VERIFY(app.find<QPlainTextEdit>("textDiff")->toPlainText().contains("\n+rewritten"));
        app.screenshot("results-compare");

        app.click("approve");
        QTRY_COMPARE(app.rows("removals"), 2);
        saveScreenshot(*app.dialog<Dialog>(), "results-removals");
        app.click("keepThem");
        QTRY_VERIFY(!app.button("approve")->isVisible());
        QCOMPARE(cli.documents().size(), 7);

        app.find<QAction>("deleteCrawl")->trigger();
        QPushButton *confirmation = app.dialog<DeleteDialog>()->buttons->button(QDialogButtonBox::Ok);
        QTRY_VERIFY(confirmation->isEnabled());
        QVERIFY(app.dialog<DeleteDialog>()->findChild<QLineEdit *>("deletionName")->text().contains("127.0.0.1"));
        saveScreenshot(*app.dialog<DeleteDialog>(), "results-delete-crawl");
        confirmation->click();
        QTRY_VERIFY(app.crawlStates().size() == 1 && app.find<QTableView>("crawls")->isVisible());
        QVERIFY(!app.find<QWidget>("errors")->isVisible());
    }

    void restoresTheIndexToACrawl()
    {
        TestSite site;
        site.serveTree(7);
        const Cli cli;
        Application app(cli.workspace().folder());
        crawl(app, site);
        const auto documents = cli.documents();
        site.serve("/3", page("rewritten"));
        site.serve("/5", HttpResponse{.status = 404});
        crawl(app, site);
        app.find<QAction>("rollback")->trigger();
        QTRY_VERIFY(app.text("rollbackEffect").contains("already in that state"));
        app.dialog<RollbackDialog>()->reject();
        QTRY_VERIFY(!app.window.findChild<RollbackDialog *>());

        auto *sidebar = app.find<Sidebar>("sidebar");
        sidebar->setCurrentItem(sidebar->topLevelItem(2)->child(1));
        QTRY_COMPARE(app.count("failed"), 0);
        app.find<QAction>("rollback")->trigger();
        QTRY_VERIFY(app.text("rollbackEffect").contains("come back: 1. With their earlier text: 1. Removed: 0."));
        saveScreenshot(*app.dialog<RollbackDialog>(), "results-rollback");
        QVERIFY(cli.documents() != documents);
        app.dialog<RollbackDialog>()->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_COMPARE(cli.documents(), documents);
    }

    void comparesWithAnotherPlanOnlyWhenAsked()
    {
        TestSite site;
        site.serveTree(7);
        const Cli cli;
        Application app(cli.workspace().folder());
        crawl(app, site, {"bookmarkTitle=Map", "indexText=off"});
        crawl(app, site);
        app.openTab("Compare");
        auto *older = app.find<QComboBox>("olderCrawl");
        QTRY_COMPARE(older->count(), 1);
        QCOMPARE(older->currentIndex(), -1);
        app.screenshot("results-compare-none");
        QTest::keyClick(older, Qt::Key_Down);
        QTRY_COMPARE(app.rows("differences"), 7);
    }

    void searchesAsYouTypeWithFilters()
    {
        TestSite site;
        site.serveTree(5);
        const QTemporaryDir folder;
        Application app(folder.path());
        crawl(app, site, {"collection=few:.*/[12]"});
        app.search("stands tre");
        QTRY_COMPARE(app.text("searchSummary"), "Pages found: 5");
        auto *collections = app.find<QComboBox>("searchCollection");
        QTRY_COMPARE(collections->itemText(1), "few");
        collections->setCurrentIndex(1);
        QTRY_COMPARE(app.rows("hits"), 2);
        app.screenshot("results-search");
    }

    void flushesByHandAndOnASchedule()
    {
        TestSite site;
        site.serveTree(5);
        FakeSolr solr;
        const QTemporaryDir folder;
        Application app(folder.path());
        crawl(app, site, {"solrURL=" + solr.address()});
        app.find<QAction>("flush")->trigger();
        auto *dialog = app.dialog<SolrDialog>();
        solr.mood = FakeSolr::Mood::Refusing;
        app.click("testSolr");
        QTRY_VERIFY(app.text("solrOutcome").endsWith("unknown field <b>sku</b>"));
        saveScreenshot(*dialog, "results-solr");
        solr.mood = FakeSolr::Mood::Willing;
        app.find<QLineEdit>("solrLoginUser")->setText("me");
        app.find<QLineEdit>("solrPassword")->setText("typed");
        app.click("startFlush");
        QTRY_VERIFY(app.text("solrOutcome").contains("up to date"));
        QVERIFY(solr.documents().size() == 5 &&
                solr.lastAuthorization() == "Basic " + QByteArray("me:typed").toBase64());
        dialog->close();

        site.serveTree(6);
        QVERIFY(Library(folder.path())
                    .addProfile(profileFor(
                        site.url(), {"schedule=3s", "publishWhen=live", "solrUser=me", "solrURL=" + solr.address()})));
        QTRY_COMPARE_WITH_TIMEOUT(solr.documents().size(), 6, patience);
        app.find<QAction>("listSchedules")->trigger();
        QTRY_COMPARE(app.cell("schedules", 0, 1), "3s");
        saveScreenshot(*app.dialog<Dialog>(), "results-schedules");
        app.click("editSchedule");
        QTRY_COMPARE(app.profile().schedule, "3s");
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(ResultsTest)
#include "ResultsTest.moc"
