#include "monitor/WorkersTab.h"

#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"

namespace cw {

WorkersTab::WorkersTab()
    : m_rows(new GridModel({{tr("Worker")},
                            {tr("Pages/s"), true},
                            {tr("Pages"), true},
                            {tr("Hosts now"), true},
                            {tr("Connections"), true},
                            {}},
                           this))
{
    auto *table = new TableView(m_rows);
    table->setNames("workers", tr("Workers"));
    table->setColumnWidths({45, 14, 14, 14, 16});
    table->setEmptyText(tr("No worker is connected."));
    setLayout(columnOf({new PlainLabel(tr("Pages are counted for all crawls of this workspace.")), {table, 1}}));
}

void WorkersTab::begin()
{
    m_rows->setRows({});
}

void WorkersTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    using Cell = TableModel::Cell;
    std::vector<GridModel::Row> rows;
    for (const WorkerStatus &worker : status.workers.value_or(std::vector<WorkerStatus>()))
        rows.push_back({{worker.name.section('/', 0, -2)},
                        {locale().toString(worker.pagesPerSecond, 'f', 1)},
                        Cell::number(worker.pages),
                        Cell::number(worker.leases),
                        Cell::number(worker.connections),
                        {}});
    m_rows->setRows(std::move(rows));
}

} // namespace cw
