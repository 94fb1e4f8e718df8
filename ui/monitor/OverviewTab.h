#pragma once

#include "monitor/MonitorTab.h"
#include "widgets/BackgroundRead.h"
#include "widgets/Pacer.h"

namespace cw {

class ChartGrid;
class PlainLabel;

/// Charts, and the space that the workspace takes.
class OverviewTab : public MonitorTab
{
public:
    explicit OverviewTab(const Workspace &workspace);

    /// For all crawls together, whose history is not stored.
    void showAll(std::vector<Sample> samples);

private:
    struct Reading {
        std::vector<Sample> samples;
        DepthProfile depths;
        Workspace::Usage usage;
    };

    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;
    void read(const QString &crawlHandle);
    void display(Reading reading);

    const Workspace m_workspace;
    ChartGrid *m_charts;
    PlainLabel *m_usage;
    /// Samples that are newer than the stored ones.
    std::vector<Sample> m_recent;
    Pacer m_pacer{Seconds(1)};
    BackgroundRead<Reading> m_read;
};

} // namespace cw
