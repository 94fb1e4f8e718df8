#include "monitor/GraphView.h"
#include "monitor/RulesDialog.h"
#include "support/TestSite.h"
#include "ui/Application.h"
#include "widgets/Banner.h"
#include "widgets/Pacer.h"

#include <QChartView>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGraphicsItem>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QLineSeries>
#include <QScrollBar>
#include <QSpinBox>
#include <QTest>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

using namespace cw;
using namespace cw::test;

namespace {

QString selectedKey(const Application &app, const QString &table, int column = 0)
{
    return app.find<QTableView>(table)->selectionModel()->selectedRows(column).value(0).data().toString();
}

} // namespace

class MonitorTest : public QObject
{
    Q_OBJECT

private slots:
    void aShortCrawlTurnsToFinishedAndChartsItsCourse()
    {
        TestSite site;
        site.serveTree(3, Milliseconds(300));
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url());
        app.openTab("Overview");
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        const auto *queue = static_cast<QLineSeries *>(app.find<QWidget>("monitorTabs")
                                                           ->findChild<QWidget *>("queueChart")
                                                           ->findChild<QChartView *>()
                                                           ->chart()
                                                           ->series()
                                                           .back());
        QTRY_VERIFY(queue->count() >= 3 && queue->points().back().y() == 0);
        QCOMPARE(std::ranges::max(queue->points(), {}, &QPointF::y).y(), 2.0);
        QVERIFY(app.find<QWidget>("monitorTabs")->findChild<QLabel *>("usage")->text().contains("free"));

        app.start(site.url(), {"delayMs=60000"});
        app.choose("All crawls");
        QTRY_COMPARE(app.rows("crawls"), 2);
        QCOMPARE(app.text("all.indexedCount"), "3");
        QTRY_VERIFY(app.cell("crawls", 0, 6).contains("Our wait between requests"));
        app.click("pauseAll");
        QTRY_COMPARE(app.cell("crawls", 0, 2), "Paused");
    }

    void aRefreshByTheUserDoesNotPutOffTheNext()
    {
        Pacer pacer(Milliseconds(0));
        const TimePoint before = Clock::now();
        QVERIFY(pacer.isDue());
        pacer.finish();
        std::this_thread::sleep_for(50 * (Clock::now() - before) + Milliseconds(50));
        pacer.finish();
        QVERIFY(pacer.isDue());
    }

    void eachHostSaysWhyItWaitsAndCanBeSteered()
    {
        TestSite throttled;
        TestSite dead("127.0.0.2");
        TestSite healthy("127.0.0.3");
        TestSite stuck("127.0.0.4");
        throttled.serve("/", HttpResponse{.status = 429, .headers = {"Retry-After: 200"}});
        dead.close();
        healthy.serveList("/p", 300);
        stuck.serve("/", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(throttled.url(),
                  {"crawlingURL=" + dead.url(), "crawlingURL=" + healthy.url(), "crawlingURL=" + stuck.url(),
                   "retries=1", R"(hosts={"127.0.0.3": {"delayMs": 300}})"});
        const auto cause = [&](const char *host) { return app.cell("hosts", app.rowWith("hosts", 0, host), 8); };
        QTRY_VERIFY(cause("127.0.0.1").contains("Retry-After, 3 min"));
        QTRY_VERIFY(cause("127.0.0.2").startsWith("The host cannot be reached"));
        QTRY_VERIFY(cause("127.0.0.3").startsWith("Our wait"));
        QTRY_VERIFY(app.rowWith("transfers", 2, stuck.url()) >= 0);

        app.clickRow("hosts", app.rowWith("hosts", 0, "127.0.0.3"));
        QTRY_VERIFY_WITH_TIMEOUT(app.rows("nextUrls") > 200, patience);
        app.screenshot("queues");
        app.click("pauseHost");
        QTRY_COMPARE(app.button("pauseHost")->text(), "Resume host");
        QTest::keyClicks(app.find<QLineEdit>("queueFilter"), "P299");
        QTRY_COMPARE(app.rows("nextUrls"), 1);
        QCOMPARE(app.cell("nextUrls", 0, 1), "1");
        QCOMPARE(app.cell("nextUrls", 0, 2), healthy.url());
        app.clickRow("nextUrls", 0);
        app.click("moveToFront");
        app.find<QLineEdit>("queueFilter")->clear();
        QTRY_VERIFY(app.rows("nextUrls") > 1 && app.cell("nextUrls", 0, 0) == healthy.url("/p299"));

        app.click("delayHost");
        app.dialog<QInputDialog>()->setIntValue(0);
        app.dialog<QInputDialog>()->accept();
        app.click("pauseHost");
        QTRY_COMPARE_WITH_TIMEOUT(app.count("indexed"), 301, patience);
        // The host has moved down the table, and is still the selected one.
        QTRY_COMPARE(selectedKey(app, "hosts"), "127.0.0.3");
        QVERIFY(app.rowWith("hosts", 0, "127.0.0.3") > 0);

        app.clickRow("hosts", app.rowWith("hosts", 0, "127.0.0.1"));
        app.click("dropHost");
        QTRY_VERIFY(cause("127.0.0.1").contains("dropped"));
        dead.serve("/", page("back"));
        dead.reopen();
        app.clickRow("hosts", app.rowWith("hosts", 0, "127.0.0.2"));
        app.click("retryHost");
        QTRY_COMPARE(app.count("indexed"), 302);
        app.click("showHostLog");
        QTRY_COMPARE(app.rows("log"), 1);
        app.openTab("Changes");
        QTRY_COMPARE(app.rows("changes"), 6);
        app.screenshot("changes");
        stuck.close();
    }

    void theSlowHostIsNamedWithTheTimeLeft()
    {
        TestSite quick;
        TestSite slow("127.0.0.2");
        quick.serveTree(3);
        slow.serve("/robots.txt", plainText("User-agent: *\nCrawl-delay: 30"));
        QStringList settings;
        for (const QString &target : numbered("/p", 50))
            settings << "crawlingURL=" + slow.url(target);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(quick.url(), settings);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("outlook").contains("left. Decided by the pace of 127.0.0.2"), patience);
    }

    void aCrawlThatBacksOffSaysForWhatAndUntilWhen()
    {
        TestSite site;
        site.serve("/", HttpResponse{.status = 503, .headers = {"Retry-After: 100"}});
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url());
        QTRY_VERIFY_WITH_TIMEOUT(
            app.state().contains(QRegularExpression(R"(Waiting until \d\d:\d\d:\d\d for 127.0.0.1: .*Retry-After)")),
            patience);
    }

    void aLostNetworkIsNamedAndOutwaited()
    {
        TestSite site;
        site.serveTree(200, Milliseconds(20));
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url(), {"timeoutSeconds=1", "retries=1"});
        QTRY_VERIFY(site.pageRequests().size() > 10);
        site.setSilent(true);
        const auto isSaid = [&app] {
            return std::ranges::any_of(app.window.findChildren<QLabel *>(), [](const QLabel *label) {
                return label->isVisible() && label->text().contains("network seems to be down");
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(isSaid(), patience);
        app.screenshot("monitor-network-lost");
        site.setSilent(false);
        QTRY_COMPARE_WITH_TIMEOUT(app.count("indexed"), 200, patience);
        QTRY_VERIFY(!isSaid());
    }

    void theHostTablePagesAndKeepsItsPlace()
    {
        TestSite site;
        QStringList settings{"delayMs=60000"};
        for (int host = 100; host < 500; ++host)
            settings << "crawlingURL=" + site.url("/", QString("h%1.test").arg(host));
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url("/", "h100.test"), settings);
        QTRY_COMPARE(app.rows("hosts"), 400);
        auto *table = app.find<QTableView>("hosts");
        table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
        QCOMPARE(app.cell("hosts", 300, 0), "");
        table->verticalScrollBar()->setValue(300);
        QTRY_COMPARE(app.cell("hosts", 300, 0), "h400.test");
        app.clickRow("hosts", 301);
        app.click("pause");
        QTRY_VERIFY(app.cell("hosts", 300, 8).contains("resumed"));
        QCOMPARE(table->verticalScrollBar()->value(), 300);
        QCOMPARE(selectedKey(app, "hosts"), "h401.test");
        QTest::keyClicks(app.find<QLineEdit>("hostFilter"), "h40");
        QTRY_COMPARE(app.rows("hosts"), 10);
        QTRY_COMPARE(selectedKey(app, "hosts"), "h401.test");
    }

    void aRuleIsPreviewedAppliedAndUndone()
    {
        TestSite site;
        site.serveList("/tag/", 50);
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url(), {"customPPM=1"});
        app.openTab("Log");
        QTRY_COMPARE(app.rows("log"), 1);
        app.find<QAction>("changeRules")->trigger();
        auto *dialog = app.dialog<RulesDialog>();
        auto *field = dialog->findChild<QPlainTextEdit *>("mustnotmatch");
        QCOMPARE(dialog->focusWidget(), field);
        QTest::keyClicks(field, ".*/tag/(");
        QVERIFY(!dialog->buttons->button(QDialogButtonBox::Ok)->isEnabled());
        QTest::keyClicks(field, "\\d+)");
        QTRY_COMPARE(app.text("impact"), "Queued URLs that this takes: 50.");
        QCOMPARE(app.cell("impactUrls", 0, 0), site.url("/tag/1"));
        saveScreenshot(*dialog, "rules");
        dialog->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_COMPARE(app.rows("log"), 51);

        QTRY_VERIFY(app.find<QAction>("undoChange")->isEnabled());
        app.find<QAction>("undoChange")->trigger();
        QTRY_COMPARE(app.count("queued"), 50);
        QTRY_COMPARE(app.rows("log"), 1);
        QCOMPARE(site.pageRequests().size(), 1);

        app.find<QAction>("changeSpeed")->trigger();
        dialog = app.dialog<RulesDialog>();
        app.find<QPushButton>("maximum")->click();
        QCOMPARE(dialog->findChild<QSpinBox *>("customPPM")->value(), 0);
        saveScreenshot(*dialog, "speed");
        dialog->buttons->button(QDialogButtonBox::Ok)->click();
        app.click("resume");
        QTRY_COMPARE(app.count("indexed"), 51);

        QTRY_VERIFY(!app.window.findChild<RulesDialog *>());
        app.find<QAction>("addStartPoints")->trigger();
        auto *question = app.dialog<Dialog>();
        app.type("newStartPoints", "no address");
        question->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_VERIFY(question->findChild<Banner *>()->text().contains("no address"));
        app.type("newStartPoints", site.url("/extra"));
        question->buttons->button(QDialogButtonBox::Ok)->click();
        QTRY_COMPARE(app.count("indexed"), 52);
    }

    void theLogFollowsHoldsStillAndFilters()
    {
        TestSite site;
        site.serveList("/p", 3000);
        site.serve("/p5", HttpResponse{.status = 404});
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url(), {"maxPages=2500", "mustnotmatch=.*/p1\\d", "MaxSameHostInQueue=4"});
        app.openTab("Log");
        QTRY_COMPARE_WITH_TIMEOUT(app.rows("log"), 2511, patience);
        QScrollBar *bar = app.find<QTableView>("log")->verticalScrollBar();
        QTRY_VERIFY(bar->value() > 2400 && !app.cell("log", 2510, 4).isEmpty());
        // Which rows have passed through sight depends on the crawl's speed.
        QVERIFY(std::ranges::any_of(std::array{300, 600, 900, 1200, 1500, 1800},
                                    [&app](int row) { return app.cell("log", row, 4).isEmpty(); }));
        app.clickRow("log", 1200);
        QTRY_VERIFY(!selectedKey(app, "log", 4).isEmpty());
        const QString selected = selectedKey(app, "log", 4);
        const int place = bar->value();
        app.click("resume");
        app.dialog<QInputDialog>()->accept();
        QTRY_COMPARE_WITH_TIMEOUT(app.rows("log"), 3001, patience);
        QCOMPARE(bar->value(), place);
        QCOMPARE(selectedKey(app, "log", 4), selected);
        app.find<QCheckBox>("follow")->click();
        QTRY_VERIFY(bar->value() > 2900);

        QTest::keySequence(app.find<QTableView>("log"), QKeySequence::SelectAll);
        QTest::keySequence(app.find<QTableView>("log"), QKeySequence::Copy);
        QTRY_COMPARE(QGuiApplication::clipboard()->text().count("http://"), 3001);

        QCOMPARE(app.cell("reasons", 0, 0), "10");
        app.clickRow("reasons", 0);
        QTRY_COMPARE(app.rows("log"), 10);
        app.find<QPushButton>("clearLogFilter")->click();
        QTest::keyClicks(app.find<QLineEdit>("logStatus"), "4xx");
        QTRY_COMPARE(app.rows("log"), 1);
        site.serve("/p5", page("back"));
        app.clickRow("log", 0);
        app.find<QAction>("retryUrls")->trigger();
        QTRY_COMPARE(app.count("failed"), 0);
        QTRY_COMPARE(app.rows("log"), 0);
        QTest::keyClicks(app.find<QLineEdit>("logStatus"), "x");
        QVERIFY(app.text("logCount").contains("is not a status"));
    }

    void theGraphFiltersTheLogAndHostileTextStaysText()
    {
        const QString markup = "<img src=x><b>bold</b>";
        TestSite site;
        site.serveList("/docs/p", 4);
        site.serve("/", page("home", numbered("/docs/p", 4) << "/%3Cb%3E%01&/evil"
                                                            << "http://other.test/"));
        site.serve("/%3Cb%3E%01&/evil",
                   HttpResponse{.body = "<title>=1+1 " + markup.toHtmlEscaped().toUtf8() + "</title>"});
        const QTemporaryDir workspace;
        Application app(workspace.path());
        app.start(site.url(), {"bookmarkTitle=" + markup});
        QTRY_VERIFY_WITH_TIMEOUT(app.state().startsWith("Finished"), patience);
        app.openTab("Log");
        app.find<QCheckBox>("showGraph")->click();
        auto *graph = app.find<GraphView>("graph");
        QTRY_COMPARE(graph->structure().nodes.size(), 3);
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->centreOf(2));
        QTRY_COMPARE(app.rows("log"), 1);
        QTRY_COMPARE(app.cell("log", 0, 5), "=1+1 " + markup);
        app.screenshot("hostile");

        const QStringList tooltips{app.find<QTableView>("log")->model()->index(0, 5).data(Qt::ToolTipRole).toString(),
                                   graph->itemAt(graph->centreOf(2))->toolTip()};
        QVERIFY(QTextDocumentFragment::fromHtml(tooltips[0]).toPlainText().endsWith(markup));
        QVERIFY(QTextDocumentFragment::fromHtml(tooltips[1]).toPlainText().contains("%01&/"));
        for (const QLabel *label : app.window.findChildren<QLabel *>())
            QVERIFY(!label->text().contains(markup) || label->textFormat() == Qt::PlainText);
        app.clickRow("log", 0);
        QTest::keySequence(app.find<QTableView>("log"), QKeySequence::Copy);
        QTRY_COMPARE(QGuiApplication::clipboard()->text().section('\t', -1), "'=1+1 " + markup);

        const qreal fitted = graph->transform().m11();
        app.find<QAction>("zoomIn")->trigger();
        QVERIFY(graph->transform().m11() > fitted);
        QVERIFY(graph->save(workspace.filePath("graph.png")) && graph->save(workspace.filePath("graph.SVG")));
        QVERIFY(!graph->save(workspace.filePath("missing/graph.png")));
        QVERIFY(QImage(workspace.filePath("graph.png")).width() > 100);
        QFile svg(workspace.filePath("graph.SVG"));
        QVERIFY(svg.open(QIODevice::ReadOnly));
        QXmlStreamReader reader(&svg);
        reader.readNextStartElement();
        QVERIFY(reader.readElementText(QXmlStreamReader::IncludeChildElements).contains("<b>�&/"));
        QVERIFY(!reader.hasError());

        app.find<QAction>("graphHosts")->trigger();
        QTRY_COMPARE(graph->structure().nodes.size(), 2);
        QTest::mouseDClick(graph->viewport(), Qt::LeftButton, {}, graph->centreOf(0));
        QTRY_COMPARE(graph->structure().nodes.size(), 3);
        app.find<QCheckBox>("showGraph")->click();
        QVERIFY(!graph->isVisible());
    }

private:
    TemporarySettings m_settings;
};

QTEST_MAIN(MonitorTest)
#include "MonitorTest.moc"
