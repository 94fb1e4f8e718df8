#pragma once

#include "engine/Access.h"
#include "fetch/Countries.h"
#include "fetch/Load.h"
#include "policy/Policy.h"
#include "store/Versions.h"

#include <atomic>
#include <stop_token>

namespace cw {

/// The counts of an open crawl that all threads share. They outlast a change of its rules.
struct Progress {
    /// Tasks that have begun and are not yet recorded.
    std::atomic<int> loading = 0;
    /// Recorded so far.
    std::atomic<int64_t> pages = 0;
    /// Stopped when the crawl is closed, which cancels slow work.
    std::stop_source stopSource;
};

/// One stretch of a crawl under one profile, as all threads share it. Work of a crawl that has been closed is dropped;
/// its URLs are still queued in the workspace.
struct Run {
    Run(CrawlId id, Profile profile, const Surroundings &surroundings);

    /// What a version must have been made with, to serve this URL.
    Extraction extractionFor(const Url &url, Purpose purpose) const;
    /// Counts the pages under way too, so that the limit is never passed.
    bool isAtPageLimit() const;

    const CrawlId crawl;
    const Policy policy;
    /// Set if the profile filters by country. Only the network thread uses it.
    std::optional<Countries> countries;
    /// Empty for a preview. Set before other threads see the run.
    Access access;
    std::shared_ptr<Progress> progress = std::make_shared<Progress>();

private:
    const uint64_t m_reading;
};

using RunPointer = std::shared_ptr<Run>;

/// Where a task's answer comes from.
enum class Supply {
    Network,
    Known,  ///< The prior version, because the recrawl rule says so.
    Cached, ///< The prior version, because the cache policy says so.
    Copy,   ///< The prior version's body, parsed again.
    Nowhere,
};

/// A robots.txt that is queued as a sitemap stands for the sitemaps that it names.
inline bool asksForSitemapsOfSite(const Url &url, Purpose purpose)
{
    return purpose == Purpose::Sitemap && url.pathAndQuery() == "/robots.txt";
}

/// A queued URL on its way through the engine. Unless it is recalled, it comes back as exactly one Report.
struct Task {
    UrlId id = UrlId::None;
    Url url;
    /// What to request, if a redirect spelled the URL in another way.
    std::optional<Url> spelling;
    Purpose purpose = Purpose::Page;
    Arrival arrival;
    Supply supply = Supply::Network;
    /// The latest version, if it is of use.
    std::optional<LatestVersion> prior;
    StoredCopy copy;
    int attempts = 0;
    bool hasTriedHead = false;
    /// The user has moved it to the front.
    bool isUrgent = false;

    const Url &target() const { return spelling ? *spelling : url; }
    /// Without the route and any login.
    LoadJob toJob(const Profile &profile) const;
    /// Of the successful statuses, only 200 and 203 deliver the whole page (RFC 9110, section 15.3).
    bool isIncompleteResponse(int status) const
    {
        return purpose != Purpose::Check && isSuccess(status) && status != 200 && status != 203;
    }
    /// A request for a URL that cannot exist, which has no visit.
    bool isSoft404Probe() const { return id == UrlId::None; }
    bool isConditional() const
    {
        return prior && !(prior->confirmation.etag.empty() && prior->confirmation.lastModified.empty());
    }
};

struct Report {
    RunPointer run;
    Task task;
    /// Set if the task was never begun. With the outcome Queued, it goes back to be judged again.
    std::optional<Verdict> refusal;
    LoadResult result;
    /// The origin's, if they were read.
    std::shared_ptr<const RobotsRules> robots;
    /// The least wait that applied.
    Milliseconds delay{0};
};

} // namespace cw
