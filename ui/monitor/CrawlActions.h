#pragma once

#include "monitor/CrawlFeed.h"

class QAction;
class QMenu;

namespace cw {

/// The commands on crawls, with the questions that they ask first.
class CrawlActions : public QObject
{
    Q_OBJECT

public:
    CrawlActions(CrawlFeed &feed, QWidget *window);

    /// The crawl that the commands act on, with its details if they are known.
    void setCrawl(std::optional<CrawlStatus> crawl);
    /// About that crawl. With no URL, the user pastes one.
    void askWhy(const QString &url) const;
    void fill(QMenu &menu) const;

    QAction *const pause;
    QAction *const resume;
    QAction *const terminate;
    QAction *const pauseAll;
    QAction *const terminateAll;
    QAction *const changeRules;
    QAction *const changeSpeed;
    QAction *const addStartPoints;
    QAction *const retry;
    QAction *const undo;
    QAction *const why;

private:
    void connectSteering();
    void updateCommandsForAll();
    void askForStartPoints();
    void resumeCrawl(const CrawlStatus &crawl);
    void confirmTermination(const QString &question, const std::vector<CrawlStatus> &crawls, const Request &request);

    CrawlFeed &m_feed;
    QWidget *m_window;
    CrawlStatus m_crawl;
};

} // namespace cw
