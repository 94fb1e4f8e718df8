#pragma once

#include "engine/HostStatus.h"
#include "engine/Trend.h"

#include <span>

namespace cw {

/// When a running crawl will end.
struct Estimate {
    enum class Kind {
        Unknown,
        /// It still finds new URLs, so the time is a lower bound.
        Growing,
        Settled,
        /// It will stop at its page limit.
        ToPageLimit,
        /// All that is left is on hosts that the user has paused.
        Blocked,
    };

    Kind kind = Kind::Unknown;
    Milliseconds timeLeft{0};
    /// The few hosts whose pace decides it. Empty if the speed of the whole crawl does.
    QStringList hosts;
    int64_t moreHosts = 0;
    /// While no request is due: what the crawl waits for, and until when.
    QString standstill;

    QString describe() const;
};

const char *nameOf(Estimate::Kind kind);

struct CrawlLimits {
    /// Until the page limit, if there is one.
    std::optional<int64_t> pagesLeft;
    int64_t pagesPerMinute = 0;
};

Estimate estimateEnd(std::span<const HostStatus> hosts, const Trend &trend, const CrawlLimits &limits);

} // namespace cw
