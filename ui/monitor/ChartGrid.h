#pragma once

#include "engine/CrawlStatus.h"

#include <QWidget>

namespace cw {

class DepthChart;
class TimeChart;

/// Speed, queue, failures, response times and depths.
class ChartGrid : public QWidget
{
    Q_OBJECT

public:
    ChartGrid();

    /// The samples are in order, and the last is the present.
    void setSamples(const std::vector<Sample> &all);
    void setDepths(const DepthProfile &depths);

private:
    TimeChart *m_pages;
    TimeChart *m_bytes;
    TimeChart *m_responses;
    TimeChart *m_queue;
    TimeChart *m_failures;
    DepthChart *m_depths;
};

Sample sampleOf(const CrawlStatus &status);

} // namespace cw
