#pragma once

#include "monitor/CrawlFeed.h"

#include <QWidget>

namespace cw {

class CountsPanel;
class CrawlActions;
class GridModel;
class OverviewTab;

/// All crawls together: their totals, charts since the window opened, and a row for each.
class AllCrawlsPage : public QWidget
{
    Q_OBJECT

public:
    AllCrawlsPage(CrawlFeed &feed, const CrawlActions &actions);

signals:
    void crawlChosen(const QString &handle);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void remember(const CrawlStatus &total);

    CrawlFeed &m_feed;
    CountsPanel *m_counts;
    OverviewTab *m_overview;
    GridModel *m_crawls;
    std::vector<Sample> m_samples;
    /// Of the latest snapshot, if a crawl was running then.
    std::optional<TimePoint> m_lastSeenRunning;
    Milliseconds m_runningTime{0};
};

} // namespace cw
