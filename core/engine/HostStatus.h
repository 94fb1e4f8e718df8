#pragma once

#include "base/Clock.h"
#include "store/Crawls.h"

namespace cw {

/// What keeps a host's next request back.
enum class Wait {
    Nothing,
    Response,
    Connections,
    Storage,
    Browser,
    Worker,
    Rate,
    Lookup,
    Robots,
    Delay,
    CrawlDelay,
    RetryAfter,
    BackOff,
    LookupFailed,
    Network,
    HostLimit,
    PageLimit,
    Paused,
    HostPaused,
    Dropped,
    Held,
};

/// Stable, for programs.
const char *nameOf(Wait wait);
const char *nameOf(SiteState state);

struct HostStatus {
    QString host;
    int64_t queued = 0; ///< Those that are loading included.
    int64_t loading = 0;
    int64_t done = 0;
    int64_t failed = 0;
    int64_t held = 0;
    SiteState state = SiteState::Active;
    Wait waitingFor = Wait::Nothing;
    Milliseconds waitLeft{0};
    /// The fault behind a hold or a back-off.
    QString fault;
    /// These three are known only while the crawl is asking the host.
    std::optional<Milliseconds> delay;
    std::optional<Milliseconds> responseTime;
    /// For what is queued now, at the host's own pace.
    std::optional<Milliseconds> timeLeft;

    QString describeWait() const;
};

struct WorkerStatus {
    QString name;
    /// The most requests that it runs at once.
    int connections = 0;
    /// The hosts that it has now, of any workspace.
    int leases = 0;
    /// These two count what it has loaded for this workspace.
    int64_t pages = 0;
    double pagesPerSecond = 0;
};

/// One page of a crawl's hosts.
struct HostQuery {
    enum class Order { Name, Urls, Queued, Loading, Finished, Failed, Held, TimeLeft, Cause };

    int limit = 0;
    int offset = 0;
    Order order = Order::Queued;
    bool descends = true;
    QString nameContains;

    bool operator==(const HostQuery &) const = default;
};

/// "40 s", "12 min 5 s", "3 h 20 min", "2 d 4 h"
QString describeDuration(Milliseconds duration);

} // namespace cw
