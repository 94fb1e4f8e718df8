#include "monitor/ReasonTable.h"

#include "store/Crawls.h"

namespace cw {

ReasonTable::ReasonTable(const Workspace &workspace)
    : ReasonTable(workspace, new GridModel({{tr("URLs"), true}, {tr("Reason")}}, nullptr, 1))
{
}

ReasonTable::ReasonTable(const Workspace &workspace, GridModel *rows)
    : TableView(rows), m_rows(rows),
      m_read(workspace, [this](const Result<Tally> &tally) { showTally(tally ? *tally : Tally()); })
{
    rows->setParent(this);
    setNames("reasons", tr("URLs by reason"));
    setColumnWidths({10});
    setSelectionMode(SingleSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &selected) {
        if (!selected.isEmpty())
            emit chosen(m_reasons.at(size_t(selected.front().top())));
    });
}

void ReasonTable::refresh(const QString &handle)
{
    m_read.read([handle](Database &database, const std::stop_token &) {
        const Result<CrawlRecord> crawl = crawls::find(database, handle);
        return crawl ? crawl->tally : Tally();
    });
}

void ReasonTable::showTally(const Tally &tally)
{
    m_reasons.clear();
    for (size_t index = 0; index < reasonCount; ++index) {
        if (const auto reason = Reason(index); tally[reason] > 0 && outcomeOf(reason) != Outcome::Queued)
            m_reasons.push_back(reason);
    }
    std::ranges::stable_sort(m_reasons, {}, [&tally](Reason reason) {
        const Outcome outcome = outcomeOf(reason);
        return std::tuple(outcome != Outcome::Rejected, outcome < Outcome::Rejected, outcome, -tally[reason]);
    });
    std::vector<GridModel::Row> rows;
    for (const Reason reason : m_reasons) {
        const Outcome outcome = outcomeOf(reason);
        rows.push_back({TableModel::Cell::number(tally[reason], outcome),
                        {tr("%1: %2").arg(labelOf(outcome), Verdict{reason, "…"}.message())}});
    }
    // A selected row that goes would pass its selection on, and with it the filter.
    const QSignalBlocker notByUser(this);
    m_rows->setRows(std::move(rows));
}

} // namespace cw
