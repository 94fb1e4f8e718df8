#pragma once

#include "monitor/MonitorTab.h"

namespace cw {

class CrawlFeed;
class GridModel;
class PlainLabel;
class TableView;

/// The suspected traps of a crawl, with samples, a ready rule, and Release.
class TrapsTab : public MonitorTab
{
    Q_OBJECT

public:
    explicit TrapsTab(CrawlFeed &feed);

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;
    void showTrap();
    /// -1 if there is none.
    int selected() const;

    std::vector<Trap> m_traps;
    GridModel *m_rows;
    TableView *m_table;
    PlainLabel *m_details;
    QAction *m_exclude;
    QAction *m_release;
};

} // namespace cw
