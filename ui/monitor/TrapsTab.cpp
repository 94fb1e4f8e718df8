#include "monitor/TrapsTab.h"

#include "base/Tr.h"
#include "monitor/CrawlFeed.h"
#include "widgets/Actions.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"

namespace cw {

TrapsTab::TrapsTab(CrawlFeed &feed)
    : m_rows(new GridModel({{tr("Kind")}, {tr("Held"), true}, {tr("Pattern")}}, this, 2)),
      m_table(new TableView(m_rows)), m_details(new PlainLabel),
      m_exclude(newAction(this, "excludeTrap", tr("Apply the rule"))),
      m_release(newAction(this, "releaseTrap", tr("Release")))
{
    m_table->setNames("traps", tr("Suspected traps"));
    m_table->setColumnWidths({30, 10});
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_details->setObjectName("trapDetails");
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(columnOf({new PlainLabel(tr("These groups of URLs kept growing but brought little new text. They are "
                                          "held, and the rest of the crawl goes on.")),
                        {m_table, 1},
                        m_details,
                        rowOf({newButtonFor(m_exclude), newButtonFor(m_release), LayoutPart::space()})}));
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TrapsTab::showTrap);
    for (QAction *action : {m_exclude, m_release}) {
        connect(action, &QAction::triggered, this, [this, &feed, action] {
            feed.send({.command = action == m_release ? Command::ReleaseTrap : Command::ExcludeTrap,
                       .handle = handle(),
                       .trap = selected() + 1});
        });
    }
}

int TrapsTab::selected() const
{
    return m_table->selectionModel()->selectedRows().value(0).row();
}

void TrapsTab::begin()
{
    m_rows->setRows({});
}

void TrapsTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    m_traps = status.traps;
    std::vector<GridModel::Row> rows;
    rows.reserve(m_traps.size());
    for (const Trap &trap : m_traps)
        rows.push_back({{trap.isReleased ? tr("%1 (released)").arg(labelOf(trap.kind)) : labelOf(trap.kind)},
                        TableModel::Cell::number(trap.held, Outcome::Held),
                        {toQString(trap.pattern)}});
    m_rows->setRows(std::move(rows));
    if (selected() < 0)
        m_table->setCurrentIndex(m_rows->index(0, 0));
    showTrap();
}

void TrapsTab::showTrap()
{
    const Trap trap = selected() < 0 || selected() >= std::ssize(m_traps) ? Trap() : m_traps[size_t(selected())];
    m_exclude->setEnabled(trap.held > 0 || trap.isReleased);
    m_release->setEnabled(trap.held > 0);
    m_details->setText(trap.pattern.empty()
                           ? QString()
                           : tr("Samples:\n%1\n\nRule: %2").arg(trap.samples.join('\n'), trap.describeRule()));
}

} // namespace cw
