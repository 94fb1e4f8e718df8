#pragma once

#include "monitor/CrawlFeed.h"
#include "publish/Export.h"

class QAction;
class QMenu;

namespace cw {

/// The commands on what crawls have found: run again, decide on removals, roll back, export, flush and delete.
class ResultActions : public QObject
{
    Q_OBJECT

public:
    ResultActions(CrawlFeed &feed, QWidget *window);

    /// The crawl that the commands act on.
    void setCrawl(const std::optional<CrawlStatus> &crawl);
    void fill(QMenu &menu) const;
    /// Gives a table's context menu the commands that delete the page or host at `url`.
    void offerDeletion(QWidget &table, const std::function<QString()> &url);
    void askToExport(Table table, const QString &olderHandle = {});
    /// The one that the export dialog offers first.
    void setShownTable(Table table) { m_shownTable = table; }

    QAction *const startOver;
    QAction *const refresh;
    QAction *const fromScratch;
    QAction *const review;
    QAction *const rollback;
    QAction *const brokenLinks;
    QAction *const exportTable;
    QAction *const flush;
    QAction *const deleteDocuments;
    QAction *const deleteCrawl;

signals:
    void started(const cw::CrawlStatus &crawl);
    /// The user has deleted something, or restored the index.
    void changed();

private:
    void runAgain(RunMode mode);
    void askToDelete(const Deletion &deletion);
    void reviewRemovals();

    CrawlFeed &m_feed;
    QWidget *m_window;
    CrawlStatus m_crawl;
    Table m_shownTable = Table::Pages;
};

} // namespace cw
