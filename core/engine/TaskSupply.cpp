#include "engine/TaskSupply.h"

namespace cw {

namespace {

bool mayUseCache(const Task &task, const LatestVersion &latest, CachePolicy policy)
{
    switch (policy) {
    case CachePolicy::NoCache: return false;
    case CachePolicy::IfFresh:
        return !task.spelling && latest.confirmation.time <= wallNow() && wallNow() < latest.confirmation.freshUntil;
    case CachePolicy::IfExists:
        return !task.spelling && (!isRedirect(latest.status) || isPermanentRedirect(latest.status));
    case CachePolicy::CacheOnly: break;
    }
    return true;
}

} // namespace

bool isKnown(const Arrival &arrival, Purpose purpose, int status, WallTime confirmed, const Profile &profile,
             WallTime crawlStart)
{
    // Start points and sitemaps are how new pages are found, and a passing redirect says nothing about tomorrow.
    if (purpose != Purpose::Page || arrival.role == Role::Start || (isRedirect(status) && !isPermanentRedirect(status)))
        return false;
    return profile.recrawl == Recrawl::NoDoubles ||
           (profile.reloadAge > 0 && confirmed <= wallNow() &&
            confirmed >= crawlStart - durationOf(profile.reloadAge, profile.reloadAgeUnit));
}

Verdict asKnown(Verdict verdict)
{
    if (verdict.outcome() == Outcome::Loaded)
        return {Reason::KnownUnindexed, verdict.option() ? verdict.option() : nameOf(verdict.reason)};
    return verdict.reason == Reason::Indexed || verdict.reason == Reason::IndexedEmpty
               ? Verdict{Reason::Known, std::move(verdict.detail)}
               : verdict;
}

Task makeTask(Database &database, const Run &run, const CrawlRecord &crawl, const QueuedUrl &queued)
{
    const Profile &profile = run.policy.profile();
    Task task{queued.url, urls::parseStored(queued.text),
              queued.spelling.empty() ? std::nullopt : Url::parse(queued.spelling), queued.purpose, queued.arrival};
    task.isUrgent = queued.sequence < 0;
    if (profile.cachePolicy == CachePolicy::CacheOnly || task.purpose == Purpose::UrlOnly)
        task.supply = Supply::Nowhere;
    const RunMode mode = task.supply == Supply::Network ? crawl.mode : RunMode::Ordinary;
    const auto latest =
        queued.wasLoadedBefore && mode != RunMode::FromScratch ? versions::latest(database, queued.url) : std::nullopt;
    if (!latest || task.purpose == Purpose::UrlOnly ||
        (task.purpose == Purpose::Check && task.supply == Supply::Network))
        return task;

    const Extraction wanted = run.extractionFor(task.url, task.purpose);
    if (latest->extraction.source != wanted.source)
        return task;
    const bool serves =
        latest->extraction.serves(wanted) || isRedirect(latest->status) || task.purpose == Purpose::Check;
    if (serves)
        task.prior = latest;
    if (mode == RunMode::Refresh)
        return task;
    if (serves && !task.spelling &&
        isKnown(task.arrival, task.purpose, latest->status, latest->confirmation.time, profile, crawl.started)) {
        task.supply = Supply::Known;
    } else if (latest->extraction.body && mayUseCache(task, *latest, profile.cachePolicy)) {
        if (!serves)
            task.copy = versions::copy(database, latest->id);
        if (serves || !task.copy.compressedBody.empty()) {
            task.supply = serves ? Supply::Cached : Supply::Copy;
            task.prior = latest;
        }
    }
    return task;
}

} // namespace cw
