#pragma once

#include "monitor/MonitorTab.h"

namespace cw {

class GridModel;

/// The remote workers that a crawl can use, and their rates.
class WorkersTab : public MonitorTab
{
    Q_OBJECT

public:
    WorkersTab();

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;

    GridModel *m_rows;
};

} // namespace cw
