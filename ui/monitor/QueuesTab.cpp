#include "monitor/QueuesTab.h"

#include "base/Tr.h"
#include "monitor/HostPane.h"
#include "monitor/HostTable.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

namespace cw {

QueuesTab::QueuesTab(CrawlFeed &feed)
    : m_filter(newFilterField("hostFilter", tr("Find a host"))), m_hostsCaption(newCaption()),
      m_hosts(new HostTable(feed)), m_pane(new HostPane(feed)),
      m_transfers(new GridModel({{tr("Time"), true}, {tr("Received"), true}, {tr("URL")}}, this, 2))
{
    QBoxLayout *tools = rowOf({m_hostsCaption, {m_filter, 1}});
    for (QAction *action : m_pane->hostActions())
        tools->addWidget(newButtonFor(action));
    m_hosts->addActions(m_pane->hostActions());
    m_hosts->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *transfers = new TableView(m_transfers);
    transfers->setNames("transfers", tr("Transfers in flight"));
    transfers->setColumnWidths({8, 12});
    transfers->setEmptyText(tr("No request is in flight."));
    PlainLabel *transfersCaption = newCaption(tr("In flight, the oldest first"));
    transfersCaption->setFixedHeight(m_filter->sizeHint().height());

    QSplitter *details =
        splitterOf("hostDetailsSplitter", Qt::Horizontal, {{m_pane, 3}, {columnOf({transfersCaption, transfers}), 2}});
    setLayout(columnOf({tools, {splitterOf("queuesSplitter", Qt::Vertical, {{m_hosts, 1}, {details, 1}}), 1}}));

    connect(m_filter, &QLineEdit::textChanged, m_hosts, &HostTable::setNameFilter);
    connect(m_hosts, &HostTable::chosenUpdated, this, [this] { m_pane->setHost(handle(), m_hosts->chosen()); });
    connect(m_pane, &HostPane::whyRequested, this, &QueuesTab::whyRequested);
    connect(m_pane, &HostPane::logRequested, this, &QueuesTab::logRequested);
}

void QueuesTab::begin()
{
    m_filter->clear();
    m_hosts->clear();
    m_transfers->setRows({});
}

void QueuesTab::apply(const CrawlStatus &status, const HostQuery &query)
{
    m_hostsCaption->setText(tr("Hosts (%L1)").arg(status.hostCount));
    m_hosts->apply(status, query);
    std::vector<GridModel::Row> rows;
    rows.reserve(status.transfers.size());
    for (const LoadProgress &transfer : status.transfers) {
        rows.push_back({{tr("%L1 s").arg(double(transfer.elapsed.count()) / 1000, 0, 'f', 1)},
                        {transfer.status == 0 ? QString() : locale().formattedDataSize(transfer.bytes, 0)},
                        {toQString(transfer.url)}});
    }
    m_transfers->setRows(std::move(rows));
}

} // namespace cw
