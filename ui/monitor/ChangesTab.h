#pragma once

#include "monitor/MonitorTab.h"

namespace cw {

class GridModel;

/// What the user has done to a crawl since its start.
class ChangesTab : public MonitorTab
{
    Q_OBJECT

public:
    explicit ChangesTab(QAction *undo);

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;

    GridModel *m_changes;
};

} // namespace cw
