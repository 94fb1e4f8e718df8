// Times the search page and the Results tab in the real window, and prints a JSON object per line.
//
//     results-benchmark WORKSPACE QUERY...

#include "MainWindow.h"
#include "base/JsonLine.h"
#include "monitor/CrawlFeed.h"
#include "results/CompareTab.h"
#include "results/ResultTable.h"
#include "results/ResultsTab.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>

using namespace cw;

namespace {

/// Milliseconds from the start of the action.
double timeUntil(const std::function<void()> &action, const std::function<bool()> &isDone)
{
    const TimePoint start = Clock::now();
    for (action(); !isDone();)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void print(const QJsonObject &figures)
{
    std::fputs(toLine(figures).constData(), stdout);
}

class SearchBox
{
public:
    explicit SearchBox(const MainWindow &window)
        : m_query(window.findChild<QLineEdit *>("query")), m_summary(window.findChild<QLabel *>("searchSummary")),
          m_stop(window.findChild<QPushButton *>("stopSearchButton"))
    {
    }

    /// Spaces at the end keep the cache of searches from answering.
    double ask(const QString &query)
    {
        return timeUntil(
            [&] {
                m_summary->clear();
                m_query->setText(query + QString(++m_count, ' '));
            },
            [this] { return !m_summary->text().isEmpty(); });
    }

    double finish() const
    {
        return timeUntil([] {}, [this] { return m_stop->isHidden(); });
    }
    QString summary() const { return m_summary->text(); }

private:
    QLineEdit *m_query;
    QLabel *m_summary;
    QPushButton *m_stop;
    int m_count = 0;
};

void timeSearches(const MainWindow &window, const QStringList &queries)
{
    SearchBox box(window);
    double slowestSwitch = 0;
    for (const QString &query : queries) {
        std::array<double, 5> firsts{};
        for (double &first : firsts) {
            box.ask(query);
            // The full ranking, if there is one, must be cancelled for this.
            slowestSwitch = std::max(slowestSwitch, box.ask(queries.front()));
            first = box.ask(query);
        }
        const double complete = firsts.back() + box.finish();
        std::ranges::sort(firsts);
        print({{"query", query}, {"first", firsts[2]}, {"complete", complete}, {"summary", box.summary()}});
    }
    print({{"what", "Worst time to cancel one and answer the first"}, {"ms", slowestSwitch}});
}

void timeTable(const QString &what, const QWidget &tab, const std::function<void()> &show)
{
    const QObject waiting;
    bool isLoaded = false;
    for (const ResultTable *table : tab.findChildren<ResultTable *>())
        QObject::connect(table, &ResultTable::loaded, &waiting, [&isLoaded, table] { isLoaded |= table->isVisible(); });
    print({{"what", what}, {"ms", timeUntil(show, [&isLoaded] { return isLoaded; })}});
}

void timeTables(const MainWindow &window, QTabWidget &tabs)
{
    auto *results = window.findChild<ResultsTab *>();
    auto *view = results->findChild<QComboBox *>("resultView");
    auto *filter = results->findChild<QLineEdit *>("resultFilter");
    timeTable(view->currentText(), *results, [&] { tabs.setCurrentWidget(results); });
    timeTable("The same, filtered by text", *results, [filter] { filter->setText("h77p"); });
    filter->clear();
    for (int report = 1; report < view->count(); ++report)
        timeTable(view->itemText(report), *results, [view, report] { view->setCurrentIndex(report); });
    if (auto *comparison = window.findChild<CompareTab *>(); window.findChild<CrawlFeed *>()->crawls().size() > 1)
        timeTable("Differences", *comparison, [&] { tabs.setCurrentWidget(comparison); });
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3)
        return 2;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, arguments[1] + "/settings");
    Controller controller{Workspace(arguments[1])};
    MainWindow window(controller);
    window.show();
    auto *sidebar = window.findChild<Sidebar *>();
    timeUntil([] {}, [sidebar] { return sidebar->topLevelItem(2)->childCount() > 0; });
    timeUntil([sidebar] { sidebar->setCurrentItem(sidebar->topLevelItem(0)); },
              [&window] { return window.findChild<QLineEdit *>("query")->isVisible(); });
    timeSearches(window, arguments.mid(2));

    auto *tabs = window.findChild<QTabWidget *>("monitorTabs");
    timeUntil([sidebar] { sidebar->setCurrentItem(sidebar->topLevelItem(2)->child(0)); },
              [tabs] { return tabs->isVisible(); });
    timeTables(window, *tabs);
}
