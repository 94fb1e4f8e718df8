#include "monitor/LogTab.h"

#include "WindowState.h"
#include "monitor/CrawlFeed.h"
#include "monitor/GraphPane.h"
#include "monitor/LogFilterBar.h"
#include "monitor/LogTable.h"
#include "monitor/ReasonTable.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

#include <QCheckBox>

namespace cw {

LogTab::LogTab(CrawlFeed &feed)
    : m_feed(feed), m_filter(new LogFilterBar), m_log(new LogModel(feed.workspace(), this)),
      m_table(new LogTable(m_log)), m_reasons(new ReasonTable(feed.workspace())),
      m_graph(new GraphPane(feed.workspace())), m_count(new PlainLabel), m_clear(new QPushButton(tr("Show all")))
{
    m_count->setObjectName("logCount");
    m_count->setWordWrap(false);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_clear->setObjectName("clearLogFilter");
    auto *follow = new QCheckBox(tr("Follo&w the end"));
    follow->setObjectName("follow");
    follow->setChecked(true);
    connect(follow, &QCheckBox::toggled, m_table->follow, &QAction::setChecked);
    connect(m_table->follow, &QAction::toggled, follow, &QCheckBox::setChecked);
    auto *graph = new QCheckBox(tr("Structure gra&ph"));
    graph->setObjectName("showGraph");
    rememberWithWindow(*graph);
    connect(graph, &QCheckBox::toggled, this, &LogTab::showGraph);

    QSplitter *panes = splitterOf("logSplitter", Qt::Horizontal, {{m_reasons, 3}, {m_graph, 7}, {m_table, 7}});
    setLayout(columnOf({rowOf({{m_filter, 1}, m_clear}), {panes, 1}, rowOf({graph, follow, {m_count, 1}})}));
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    showGraph(graph->isChecked());
    connectParts();
}

void LogTab::connectParts()
{
    connect(m_filter, &LogFilterBar::changed, this, &LogTab::load);
    connect(m_clear, &QPushButton::clicked, this, [this] { setFilter({}); });
    connect(m_log, &LogModel::scanned, this, &LogTab::showCount);
    connect(m_reasons, &ReasonTable::chosen, this,
            [this](Reason reason) { setFilter({.outcome = outcomeOf(reason), .reason = reason}); });
    connect(m_graph, &GraphPane::areaChosen, this, [this](const QString &area) {
        LogFilter filter = m_filter->filter();
        filter.area = area;
        setFilter(filter);
    });
    const auto askWhy = [this] {
        emit whyRequested(m_log->index(m_table->currentIndex().row(), LogModel::UrlColumn).data().toString());
    };
    connect(m_table, &TableView::activated, this, askWhy);
    connect(m_table->addAction(tr("Why?")), &QAction::triggered, this, askWhy);
    QAction *retry = newAction(this, "retryUrls", tr("Retry"));
    m_table->addAction(retry);
    connect(retry, &QAction::triggered, this, [this] {
        m_table->withSelection([this, crawl = handle()](const std::vector<UrlRow> &rows) {
            Request request{.command = Command::Retry, .handle = crawl};
            for (const UrlRow &row : rows) {
                if (row.verdict.outcome() == Outcome::Failed || row.verdict.outcome() == Outcome::Held)
                    request.urls << row.url;
            }
            if (request.urls.isEmpty())
                emit m_feed.failed(tr("Only failed and held URLs can be retried."));
            else
                m_feed.send(request);
        });
    });
}

void LogTab::showGraph(bool isShown)
{
    m_graph->setVisible(isShown);
    m_reasons->setVisible(!isShown);
    // Beside the graph, the URLs need the room.
    for (const int column : {LogModel::TimeColumn, LogModel::ElapsedColumn})
        m_table->setColumnHidden(column, isShown);
}

void LogTab::setFilter(const LogFilter &filter)
{
    m_filter->setFilter(filter);
}

void LogTab::begin()
{
    m_graph->setCrawl(handle());
    setFilter({});
}

void LogTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    // Such a change takes rows out of the log, wherever they are.
    WallTime lastRequeuing;
    for (const Change &change : status.changes)
        lastRequeuing = change.queueChange > 0 ? change.time : lastRequeuing;
    if (lastRequeuing > std::exchange(m_lastRequeuing, std::max(lastRequeuing, m_lastRequeuing)))
        load();
    else
        m_log->refresh();
    m_reasons->refresh(handle());
    m_graph->refresh(status);
}

void LogTab::load()
{
    const LogFilter filter = m_filter->filter();
    m_clear->setEnabled(filter != LogFilter());
    if (!filter.reason)
        m_reasons->clearSelection();
    if (filter.check()) {
        m_log->load(handle(), filter);
        m_table->follow->setChecked(true);
    }
    showCount();
}

void LogTab::showCount()
{
    const LogFilter filter = m_filter->filter();
    const Status valid = filter.check();
    const bool isFiltered = filter != LogFilter();
    const QString count = m_log->isSearching() ? tr("Searching; so far %L1")
                          : isFiltered         ? tr("URLs that match: %L1")
                                               : tr("URLs with an outcome: %L1");
    m_count->setTone(valid ? Outcome::Rejected : Outcome::Failed);
    m_count->setText(valid ? count.arg(m_log->rowCount()) : valid.error().message);
    m_table->setEmptyText(m_log->isSearching() ? QString()
                          : isFiltered         ? tr("No URL that has left the queue matches.")
                                               : tr("Each URL appears here with its outcome."));
}

} // namespace cw
