#pragma once

#include "store/History.h"

#include <deque>

namespace cw {

/// How a running crawl has fared lately.
struct Trend {
    double pagesPerSecond = 0;
    double bytesPerSecond = 0;
    /// URLs that leave the queue. Nothing if too few have for a rate.
    std::optional<double> donePerSecond;
    /// Whether the latest pages still led to new URLs. Nothing before the first page.
    std::optional<bool> isGrowing;
};

class TrendWindow
{
public:
    void add(const Sample &sample);
    Trend trendAt(const Sample &now) const;

private:
    std::deque<Sample> m_samples;
};

} // namespace cw
