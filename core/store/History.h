#pragma once

#include "store/Crawls.h"

namespace cw {

/// A crawl's totals at one moment. Rates are differences between samples, so any of them can be left out.
struct Sample {
    Milliseconds duration{0}; ///< Spent running.
    int64_t pages = 0;
    int64_t bytes = 0;
    int64_t failed = 0;
    int64_t queued = 0;
    int64_t done = 0; ///< Accepted URLs that have left the queue.
    int64_t responses = 0;
    std::chrono::microseconds responseTime{0};

    static Sample of(const CrawlRecord &crawl);
};

struct DepthCount {
    int64_t queued = 0;
    int64_t done = 0;
};

/// The accepted URLs by depth. The last entry also counts all that lie deeper.
using DepthProfile = std::array<DepthCount, 21>;

namespace history {

void saveSample(Database &database, CrawlId crawl, const Sample &sample);
/// Oldest first.
std::vector<Sample> samples(Database &database, CrawlId crawl);

void saveDepths(Database &database, CrawlId crawl, const DepthProfile &depths);
/// With CrawlId::None, of all crawls together.
DepthProfile depths(Database &database, CrawlId crawl);

} // namespace history

} // namespace cw
