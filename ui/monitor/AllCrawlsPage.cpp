#include "monitor/AllCrawlsPage.h"

#include "monitor/ChartGrid.h"
#include "monitor/CountsPanel.h"
#include "monitor/CrawlActions.h"
#include "monitor/OverviewTab.h"
#include "widgets/Actions.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"
#include "widgets/Theme.h"

namespace cw {

namespace {

CrawlStatus totalOf(const std::vector<CrawlStatus> &crawls)
{
    CrawlStatus total{.state = CrawlState::Finished};
    for (const CrawlStatus &crawl : crawls) {
        if (crawl.state == CrawlState::Running)
            total.state = crawl.state;
        std::ranges::transform(total.counts, crawl.counts, total.counts.begin(), std::plus());
        total.bytes += crawl.bytes;
        total.duration += crawl.duration;
        total.pages += crawl.pages;
        total.responses += crawl.responses;
        total.responseTime += crawl.responseTime;
        total.pagesPerSecond += crawl.pagesPerSecond;
        total.bytesPerSecond += crawl.bytesPerSecond;
    }
    return total;
}

GridModel::Row toRow(const CrawlStatus &crawl)
{
    using Cell = TableModel::Cell;
    const Estimate &estimate = crawl.estimate;
    const Cell outlook =
        crawl.state == CrawlState::Running
            ? Cell{QString("%1. %2").arg(crawl.describeSpeed(),
                                         estimate.standstill.isEmpty() ? estimate.describe() : estimate.standstill)}
            : Cell{crawl.attention.value(0), Outcome::Held};
    return {{crawl.name},
            {crawl.handle},
            {labelOf(crawl.state)},
            {AllCrawlsPage::tr("URLs known: %L1").arg(crawl.discovered()), {}, progressOf(crawl)},
            Cell::number(crawl.pages),
            Cell::number(crawl.count(Outcome::Queued)),
            outlook};
}

} // namespace

AllCrawlsPage::AllCrawlsPage(CrawlFeed &feed, const CrawlActions &actions)
    : m_feed(feed), m_counts(new CountsPanel("all.")), m_overview(new OverviewTab(feed.workspace())),
      m_crawls(new GridModel({{tr("Crawl")},
                              {tr("Handle")},
                              {tr("State")},
                              {tr("URLs")},
                              {tr("Pages"), true},
                              {tr("Queued"), true},
                              {tr("Outlook")}},
                             this, 1))
{
    auto *title = new PlainLabel(tr("All crawls"));
    title->setFont(scaledFont(font(), 1.4));
    auto *table = new TableView(m_crawls);
    table->setNames("crawls", title->text());
    table->setColumnWidths({24, 17, 12, 17, 11, 11});
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEmptyText(tr("No crawl has been started yet. Choose a profile to begin."));
    m_overview->layout()->setContentsMargins({});
    setLayout(columnOf({rowOf({{title, 1}, newButtonFor(actions.pauseAll), newButtonFor(actions.terminateAll)}),
                        m_counts,
                        {splitterOf("allCrawlsSplitter", Qt::Vertical, {{table, 1}, {m_overview, 2}}), 1}}));
    connect(table, &TableView::activated, this,
            [this](const QModelIndex &index) { emit crawlChosen(m_crawls->keyOf(index.row())); });
    connect(&feed, &CrawlFeed::crawlsUpdated, this, &AllCrawlsPage::refresh);
}

void AllCrawlsPage::showEvent(QShowEvent * /*event*/)
{
    m_feed.setEstimatesAll(true);
    refresh();
}

void AllCrawlsPage::hideEvent(QHideEvent * /*event*/)
{
    m_feed.setEstimatesAll(false);
}

void AllCrawlsPage::refresh()
{
    const CrawlStatus total = totalOf(m_feed.crawls());
    remember(total);
    if (!isVisible())
        return;
    m_counts->apply(total);
    m_overview->showAll(m_samples);
    std::vector<GridModel::Row> rows;
    std::ranges::transform(m_feed.crawls(), std::back_inserter(rows), toRow);
    m_crawls->setRows(std::move(rows));
}

/// The charts' clock stands still while nothing runs.
void AllCrawlsPage::remember(const CrawlStatus &total)
{
    const bool isRunning = total.state == CrawlState::Running;
    if (const auto since = std::exchange(m_lastSeenRunning, isRunning ? std::optional(Clock::now()) : std::nullopt))
        m_runningTime += std::chrono::round<Milliseconds>(Clock::now() - *since);
    Sample sample = sampleOf(total);
    sample.duration = m_runningTime;
    // The last sample is the present, and is kept only once it is far enough from the one before.
    if (const size_t count = m_samples.size();
        count == 1 ? m_runningTime == Milliseconds(0)
                   : count > 1 && m_samples.back().duration - m_samples[count - 2].duration <= m_runningTime / 300)
        m_samples.pop_back();
    m_samples.push_back(sample);
}

} // namespace cw
