#include "results/ResultActions.h"

#include "base/Tr.h"
#include "results/DeleteDialog.h"
#include "results/ExportDialog.h"
#include "results/ReportTable.h"
#include "results/RollbackDialog.h"
#include "results/SolrDialog.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Question.h"

#include <QMenu>

namespace cw {

ResultActions::ResultActions(CrawlFeed &feed, QWidget *window)
    : QObject(window), startOver(newAction(this, "startOver", tr("Start &over"))),
      refresh(newAction(this, "refreshKnown", tr("Refresh all &known pages"), Qt::Key_F5)),
      fromScratch(newAction(this, "fromScratch", tr("From &scratch..."))),
      review(newAction(this, "approve", tr("Re&view removals..."))),
      rollback(newAction(this, "rollback", tr("&Restore the index to this crawl..."))),
      brokenLinks(newAction(this, "brokenLinks", tr("&Broken links"), Qt::CTRL | Qt::Key_B)),
      exportTable(newAction(this, "exportTable", tr("&Export..."))),
      flush(newAction(this, "flush", tr("&Flush to Solr..."))),
      deleteDocuments(newAction(this, "deleteDocuments", tr("&Delete documents..."))),
      deleteCrawl(newAction(this, "deleteCrawl", tr("Delete this &crawl..."))), m_feed(feed), m_window(window)
{
    startOver->setToolTip(tr("A new crawl from the start points. Unchanged pages are not transferred again."));
    refresh->setToolTip(tr("Likewise, and it also checks the known pages that no link leads to."));
    fromScratch->setToolTip(tr("Loads every page in full, and then removes what it has not found."));
    connect(startOver, &QAction::triggered, this, [this] { runAgain(RunMode::Ordinary); });
    connect(refresh, &QAction::triggered, this, [this] { runAgain(RunMode::Refresh); });
    connect(fromScratch, &QAction::triggered, this, [this] {
        confirm(m_window, tr("Crawl \"%1\" from scratch?").arg(m_crawl.name),
                tr("Every page is loaded in full. The old documents stay searchable until the new crawl has finished; "
                   "then those that it has not found are removed."),
                tr("Crawl from scratch"), [this] { runAgain(RunMode::FromScratch); });
    });
    connect(review, &QAction::triggered, this, &ResultActions::reviewRemovals);
    connect(rollback, &QAction::triggered, this, [this] {
        auto *dialog = new RollbackDialog(m_window, m_feed, m_crawl);
        connect(dialog, &QDialog::accepted, this, &ResultActions::changed);
        dialog->open();
    });
    connect(exportTable, &QAction::triggered, this, [this] { askToExport(m_shownTable); });
    connect(flush, &QAction::triggered, this, [this] {
        (new SolrDialog(m_window, m_feed.workspace(), m_feed.networkSetup(), {.handle = m_crawl.handle}))->open();
    });
    connect(deleteDocuments, &QAction::triggered, this, [this] { askToDelete({Deletion::Kind::Host}); });
    connect(deleteCrawl, &QAction::triggered, this, [this] { askToDelete({Deletion::Kind::Crawl, m_crawl.handle}); });
    setCrawl(std::nullopt);
}

void ResultActions::setCrawl(const std::optional<CrawlStatus> &crawl)
{
    m_crawl = crawl.value_or(CrawlStatus());
    for (QAction *action : {startOver, refresh, fromScratch, deleteCrawl})
        action->setEnabled(m_crawl.state != CrawlState::Running);
    brokenLinks->setEnabled(crawl.has_value());
    rollback->setEnabled(m_crawl.hasEnded());
    review->setEnabled(m_crawl.removals > 0 && m_crawl.hasEnded());
}

void ResultActions::fill(QMenu &menu) const
{
    menu.addActions({startOver, refresh, fromScratch, review, rollback});
    menu.addSeparator();
    menu.addActions({brokenLinks, exportTable, flush});
    menu.addSeparator();
    menu.addActions({deleteDocuments, deleteCrawl});
}

void ResultActions::runAgain(RunMode mode)
{
    m_feed.send({.command = Command::RunAgain, .handle = m_crawl.handle, .mode = mode}, [this](const Reply &reply) {
        if (reply)
            emit started(reply->front());
    });
}

void ResultActions::offerDeletion(QWidget &table, const std::function<QString()> &url)
{
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction *page = newAction(&table, "deletePage", tr("Delete this document..."), QKeySequence::Delete);
    page->setShortcutContext(Qt::WidgetShortcut);
    table.addAction(page);
    connect(page, &QAction::triggered, this, [this, url] { askToDelete({Deletion::Kind::Document, url()}); });
    connect(table.addAction(tr("Delete its host...")), &QAction::triggered, this, [this, url] {
        askToDelete({Deletion::Kind::Host, toQString(Url::parse(url().toStdString()).value_or(Url()).site())});
    });
}

void ResultActions::askToDelete(const Deletion &deletion)
{
    auto *dialog = new DeleteDialog(m_window, m_feed, deletion);
    connect(dialog, &QDialog::accepted, this, &ResultActions::changed);
    dialog->open();
}

void ResultActions::askToExport(Table table, const QString &olderHandle)
{
    (new ExportDialog(m_window, m_feed.workspace(),
                      {.table = table, .handle = m_crawl.handle, .olderHandle = olderHandle}))
        ->open();
}

void ResultActions::reviewRemovals()
{
    auto *dialog = new Dialog(m_window, tr("Review removals"), QDialogButtonBox::Cancel, {120, 28});
    auto *table = new ReportTable(m_feed.workspace(), Table::Removals);
    table->setNames("removals", dialog->windowTitle());
    table->load({m_crawl.handle});
    const QString advice = m_crawl.alarm == Alarm::MassLoss
                               ? tr("So many at once may mean a fault of the site, or a login wall. If so, keep them, "
                                    "and crawl again later.")
                               : tr("Pages that failed to load, and those reached only through them, are spared.");
    dialog->content->addLayout(columnOf(
        {new PlainLabel(tr("These documents (%L1) are still searchable. %2").arg(m_crawl.removals).arg(advice)),
         {table, 1}}));
    for (const Command command : {Command::Approve, Command::Decline}) {
        QPushButton *button = dialog->buttons->addButton(
            command == Command::Approve ? tr("&Remove them") : tr("&Keep them"), QDialogButtonBox::AcceptRole);
        button->setObjectName(command == Command::Approve ? "removeThemButton" : "keepThemButton");
        connect(button, &QPushButton::clicked, this,
                [this, command, handle = m_crawl.handle] { m_feed.send({.command = command, .handle = handle}); });
    }
    dialog->buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    dialog->open();
}

} // namespace cw
