#include "monitor/ChangesTab.h"

#include "base/DateTime.h"
#include "widgets/Actions.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/TableView.h"

namespace cw {

ChangesTab::ChangesTab(QAction *undo)
    : m_changes(new GridModel({{tr("Time")}, {tr("Queue"), true}, {tr("Change")}}, this, 2))
{
    auto *table = new TableView(m_changes);
    table->setNames("changes", tr("Changes"));
    table->setColumnWidths({22, 12});
    table->setEmptyText(tr("Changes to this crawl's rules, speed, hosts and queue are recorded here."));
    setLayout(columnOf({table, rowOf({LayoutPart::space(), newButtonFor(undo)})}));
}

void ChangesTab::begin()
{
    m_changes->setRows({});
}

void ChangesTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    std::vector<GridModel::Row> rows;
    for (const Change &change : status.changes) {
        const QString sign = change.queueChange > 0 ? locale().positiveSign() : QString();
        rows.push_back({{locale().toString(toDateTime(change.time), QLocale::ShortFormat)},
                        {change.queueChange == 0 ? QString() : sign + locale().toString(qint64(change.queueChange))},
                        change.state == Change::State::Undone
                            ? TableModel::Cell{tr("%1 (undone)").arg(change.summary), Outcome::Rejected}
                            : TableModel::Cell{change.summary}});
    }
    std::ranges::reverse(rows);
    m_changes->setRows(std::move(rows));
}

} // namespace cw
