#include "engine/Trend.h"

#include <algorithm>

namespace cw {

namespace {

constexpr Milliseconds spacing(200);
constexpr Seconds rateWindow(5);
constexpr int64_t enoughUrls = 20;

/// The newest sample that is a whole window old, or else the oldest.
std::deque<Sample>::const_iterator firstInWindow(const std::deque<Sample> &samples, const Sample &now)
{
    const auto younger = std::ranges::upper_bound(samples, now.duration - rateWindow, {}, &Sample::duration);
    return younger == samples.begin() ? younger : younger - 1;
}

} // namespace

void TrendWindow::add(const Sample &sample)
{
    if (!m_samples.empty() && sample.duration - m_samples.back().duration < spacing)
        return;
    // Beyond the window of the rates, a stall needs no more samples than its first and its last.
    const auto young = firstInWindow(m_samples, sample);
    if (young - m_samples.cbegin() >= 2 && (young - 2)->done == young->done)
        m_samples.erase(young - 1);
    m_samples.push_back(sample);
    while (m_samples.size() > 1 && sample.duration - m_samples[1].duration >= rateWindow &&
           sample.done - m_samples[1].done >= enoughUrls)
        m_samples.pop_front();
}

Trend TrendWindow::trendAt(const Sample &now) const
{
    if (m_samples.empty())
        return {};
    const Sample &since = *firstInWindow(m_samples, now);
    const double seconds = std::chrono::duration<double>(std::max(now.duration - since.duration, spacing)).count();
    Trend trend{double(std::max<int64_t>(now.pages - since.pages, 0)) / seconds,
                double(now.bytes - since.bytes) / seconds};
    if (now.done - since.done >= enoughUrls)
        trend.donePerSecond = double(now.done - since.done) / seconds;
    // Growth is judged over a number of URLs, because a slow crawl may load none in a few seconds.
    const Sample &first = m_samples.front();
    if (const int64_t done = now.done - first.done; done > 0)
        trend.isGrowing = 10 * (now.queued - first.queued + done) > done;
    return trend;
}

} // namespace cw
