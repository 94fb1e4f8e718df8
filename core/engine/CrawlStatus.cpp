#include "engine/CrawlStatus.h"

#include "base/Tr.h"

#include <QLocale>

#include <numeric>

namespace cw {

namespace {

struct StateLabels {
    const char *name;
    const char *label;
};

constexpr StateLabels states[] = {
    {"running", QT_TRANSLATE_NOOP("Crawlwright", "Running")},
    {"paused", QT_TRANSLATE_NOOP("Crawlwright", "Paused")},
    {"finished", QT_TRANSLATE_NOOP("Crawlwright", "Finished")},
    {"terminated", QT_TRANSLATE_NOOP("Crawlwright", "Terminated")},
    {"failed", QT_TRANSLATE_NOOP("Crawlwright", "Failed")},
};

} // namespace

QString CrawlStatus::describeSpeed() const
{
    const bool isRunning = state == CrawlState::Running;
    const double seconds = std::max(std::chrono::duration<double>(duration).count(), 0.001);
    const double pageRate = isRunning ? pagesPerSecond : double(pages) / seconds;
    const double byteRate = isRunning ? bytesPerSecond : double(bytes) / seconds;
    const QLocale locale;
    return (isRunning ? Tr::tr("%1 pages/s, %2/s") : Tr::tr("%1 pages/s, %2/s on average"))
        .arg(locale.toString(pageRate, 'f', pageRate < 100 ? 1 : 0), locale.formattedDataSize(qint64(byteRate), 1));
}

Milliseconds CrawlStatus::pollInterval() const
{
    return Milliseconds(std::max<int64_t>(250, hostCount / 10));
}

int64_t CrawlStatus::discovered() const
{
    return std::accumulate(counts.begin(), counts.end(), int64_t(0));
}

const char *nameOf(CrawlState state)
{
    return states[size_t(state)].name;
}

const char *nameOf(Alarm alarm)
{
    return std::array{"none", "large-clean-up", "mass-loss"}.at(size_t(alarm));
}

QString labelOf(CrawlState state)
{
    return Tr::tr(states[size_t(state)].label);
}

} // namespace cw
