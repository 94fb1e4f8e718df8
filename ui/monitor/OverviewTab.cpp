#include "monitor/OverviewTab.h"

#include "monitor/ChartGrid.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"

namespace cw {

OverviewTab::OverviewTab(const Workspace &workspace)
    : m_workspace(workspace), m_charts(new ChartGrid), m_usage(new PlainLabel),
      m_read(workspace, [this](Result<Reading> reading) {
          // A workspace that cannot be read is reported along with the crawl's status.
          if (reading)
              display(std::move(*reading));
      })
{
    m_usage->setObjectName("usage");
    m_usage->setMuted();
    setLayout(columnOf({{m_charts, 1}, m_usage}));
}

void OverviewTab::begin()
{
    m_read.cancel();
    m_pacer.makeDue();
    m_charts->setSamples({});
    m_charts->setDepths({});
}

void OverviewTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    m_recent = {sampleOf(status)};
    read(handle());
}

void OverviewTab::showAll(std::vector<Sample> samples)
{
    m_recent = std::move(samples);
    read({});
}

void OverviewTab::read(const QString &crawlHandle)
{
    if (!m_pacer.isDue())
        return;
    m_read.read([crawlHandle, workspace = m_workspace](Database &database, const std::stop_token &) {
        const CrawlId crawl = crawls::idOf(database, crawlHandle);
        return Reading{history::samples(database, crawl), history::depths(database, crawl), workspace.usage()};
    });
}

void OverviewTab::display(Reading reading)
{
    for (const Sample &sample : m_recent) {
        if (reading.samples.empty() || sample.duration > reading.samples.back().duration)
            reading.samples.push_back(sample);
    }
    m_charts->setSamples(reading.samples);
    m_charts->setDepths(reading.depths);
    m_usage->setText(reading.usage.describe());
}

} // namespace cw
