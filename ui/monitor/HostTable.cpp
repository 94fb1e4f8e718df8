#include "monitor/HostTable.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace cw {

namespace {

/// Rows that are fetched above and below the visible ones.
constexpr int hostPrefetchRows = 40;

std::optional<Outcome> toneOf(Wait wait)
{
    if (wait == Wait::Held)
        return Outcome::Failed;
    return wait >= Wait::CrawlDelay ? Outcome::Held : wait == Wait::Response ? Outcome::Queued : Outcome::Rejected;
}

GridModel::Row toRow(const HostStatus &host)
{
    using Cell = TableModel::Cell;
    const int64_t waiting = std::max<int64_t>(host.queued - host.loading, 0);
    const Cell bar{HostTable::tr("%L1 done, %L2 failed, %L3 held, %L4 loading, %L5 more queued")
                       .arg(host.done)
                       .arg(host.failed)
                       .arg(host.held)
                       .arg(host.loading)
                       .arg(waiting),
                   {},
                   {{Outcome::Indexed, host.done},
                    {Outcome::Failed, host.failed},
                    {Outcome::Held, host.held},
                    {Outcome::Queued, host.loading},
                    {Outcome::Queued, waiting, true}}};
    return {{host.host},
            bar,
            Cell::number(host.queued),
            Cell::number(host.loading),
            Cell::number(host.done),
            Cell::number(host.failed, Outcome::Failed),
            Cell::number(host.held, Outcome::Held),
            {host.timeLeft ? describeDuration(*host.timeLeft) : QString()},
            {host.describeWait(), toneOf(host.waitingFor)}};
}

} // namespace

HostTable::HostTable(CrawlFeed &feed)
    : HostTable(feed, new GridModel({{tr("Host")},
                                     {tr("URLs")},
                                     {tr("Queued"), true},
                                     {tr("Loading"), true},
                                     {tr("Done"), true},
                                     {tr("Failed"), true},
                                     {tr("Held"), true},
                                     {tr("Time left"), true},
                                     {tr("Waiting for")}},
                                    nullptr))
{
}

HostTable::HostTable(CrawlFeed &feed, GridModel *rows) : TableView(rows), m_feed(feed), m_rows(rows)
{
    rows->setParent(this);
    setNames("hosts", tr("Hosts"));
    setColumnWidths({20, 14, 13, 10, 10, 9, 8, 14});
    setSelectionMode(SingleSelection);
    setEmptyText(tr("No host matches."));
    QHeaderView *header = horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicator(int(m_query.order), Qt::DescendingOrder);
    connect(header, &QHeaderView::sortIndicatorChanged, this, &HostTable::request);
    connect(this, &TableView::visibleRowsChanged, this, &HostTable::request);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &selected) {
        if (!m_isApplying && !selected.isEmpty())
            choose(m_rows->keyOf(selected.front().top()));
    });
}

void HostTable::clear()
{
    m_rows->setRows({});
    m_hosts.clear();
    m_chosen = {};
    emit chosenUpdated();
}

void HostTable::setNameFilter(const QString &text)
{
    m_query.nameContains = text.trimmed();
    request();
}

void HostTable::request()
{
    // The columns are in the order of the enumeration.
    m_query.order = HostQuery::Order(horizontalHeader()->sortIndicatorSection());
    m_query.descends = horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
    const Rows visible = visibleRows();
    m_query.offset = std::max(visible.first / hostPrefetchRows - 1, 0) * hostPrefetchRows;
    m_query.limit = visible.count + 3 * hostPrefetchRows;
    m_feed.setHostQuery(isVisible() ? m_query : HostQuery());
}

void HostTable::showEvent(QShowEvent *event)
{
    TableView::showEvent(event);
    request();
}

void HostTable::hideEvent(QHideEvent * /*event*/)
{
    request();
}

void HostTable::apply(const CrawlStatus &status, const HostQuery &query)
{
    if (query.limit == 0)
        return;
    const QScopedValueRollback applying(m_isApplying, true);
    m_hosts = status.hosts;
    std::vector<GridModel::Row> grid;
    std::ranges::transform(m_hosts, std::back_inserter(grid), toRow);
    // The table must not scroll after a selected host that moves.
    setAutoScroll(false);
    m_rows->setWindow(std::move(grid), query.offset, int(status.matchingHosts));
    choose(m_chosen.host.isEmpty() && !m_hosts.empty() ? m_hosts.front().host : m_chosen.host);
    if (const int row = m_rows->rowOf(m_chosen.host); row >= 0 && !selectionModel()->isRowSelected(row))
        setCurrentIndex(m_rows->index(row, 0));
    setAutoScroll(true);
}

void HostTable::choose(const QString &host)
{
    if (const auto found = std::ranges::find(m_hosts, host, &HostStatus::host); found != m_hosts.end())
        m_chosen = *found;
    emit chosenUpdated();
}

} // namespace cw
