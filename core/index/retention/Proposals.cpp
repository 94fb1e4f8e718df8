#include "index/retention/Proposals.h"

#include "index/retention/Removals.h"
#include "store/Redirects.h"
#include "store/Series.h"
#include "store/Visits.h"

#include <ranges>
#include <unordered_set>

namespace cw {

namespace {

/// The pages that could not be seen this time, and all that their stored links lead to past what the crawl did see.
std::unordered_set<UrlId> findSpared(Database &database, CrawlId crawl, const Policy &policy)
{
    std::vector<UrlId> unseen;
    Statement rows =
        database.run("SELECT url, status FROM visit WHERE crawl = ?1 AND (outcome IN (?2, ?3) OR reason = ?4)", crawl,
                     Outcome::Failed, Outcome::Redirected, Reason::Robots);
    while (rows.next()) {
        const auto url = rows.number<UrlId>();
        if (const int status = rows.number<int>();
            !isGone(status) &&
            (!isPermanentRedirect(status) || removals::findCause(database, crawl, url) == RemovalCause::Diverted))
            unseen.push_back(url);
    }
    auto spared = std::ranges::to<std::unordered_set>(unseen);
    std::string storage;
    while (!unseen.empty()) {
        const UrlId url = unseen.back();
        unseen.pop_back();
        const auto version = database.number<VersionId>(
            "SELECT max(id) FROM version WHERE id IN "
            "(SELECT version FROM document WHERE url = ? UNION SELECT version FROM latest WHERE url = ?) AND is_parsed",
            url, url);
        // A page that is known only as a redirect leads on too.
        const auto source = version != VersionId::None
                                ? version
                                : database.number<VersionId>("SELECT version FROM latest WHERE url = ?", url);
        if (source == VersionId::None)
            continue;
        const std::string packed = versions::links(database, source);
        LinkListReader links(packed);
        while (const auto link = links.next()) {
            const UrlId target = urls::find(database, policy.normaliser().normalise(link->url, storage));
            const auto visit = visits::find(database, crawl, target);
            if ((!visit || visit->verdict.outcome() == Outcome::Rejected) && spared.insert(target).second)
                unseen.push_back(target);
        }
    }
    return spared;
}

/// A sign-in page in place of a start page leads nowhere, so the crawl never sees that the other pages are walled too.
bool cutsOff(Database &database, CrawlId crawl, const Policy &policy, const Visit &start)
{
    const std::string before =
        versions::links(database, database.number<VersionId>("SELECT version FROM document WHERE url = ?", start.url));
    const std::string now =
        versions::links(database, followRedirects(database, crawl, policy.normaliser(), start).last.version);
    if (!hasLostMostLinks(before, now))
        return false;
    int64_t linked = 0;
    int64_t lost = 0;
    std::string storage;
    LinkListReader links(before);
    while (const auto link = links.next()) {
        const UrlId target = urls::find(database, policy.normaliser().normalise(link->url, storage));
        if (target != start.url && database.number<bool>("SELECT version FROM document WHERE url = ?", target)) {
            ++linked;
            lost += !visits::find(database, crawl, target);
        }
    }
    return lost >= 2 && 5 * lost >= 4 * linked;
}

void noteCutOffs(Database &database, CrawlId crawl, const Policy &policy)
{
    for (const Url &url : visits::withRole(database, crawl, Role::Start, visits::Selection::All)) {
        const auto start = visits::find(database, crawl, urls::find(database, url.href()));
        if (start && removals::findCause(database, crawl, start->url) && cutsOff(database, crawl, policy, *start))
            database.run("UPDATE removal SET cuts_off = 1 WHERE crawl = ? AND url = ?", crawl, start->url);
    }
}

/// A permanent redirect removes a document only if it leads to a page that has replaced it.
void reviewMoves(Database &database, CrawlId crawl, const Policy &policy)
{
    constexpr size_t maxMergedPageCount = 2;
    std::vector<UrlId> diverted;
    std::unordered_map<uint64_t, std::vector<UrlId>> urlsByTarget;
    for (const UrlId url : urls::idsOf(
             database.run("SELECT url FROM removal WHERE crawl = ? AND cause = ?", crawl, RemovalCause::Moved))) {
        const RedirectChain chain =
            followRedirects(database, crawl, policy.normaliser(), visits::find(database, crawl, url).value_or(Visit()));
        const uint64_t textHash = versions::textHash(database, chain.last.version);
        if (const Outcome outcome = chain.last.verdict.outcome();
            outcome == Outcome::Failed || outcome == Outcome::Held)
            diverted.push_back(url);
        else
            urlsByTarget[textHash != 0 ? textHash : hash64(chain.urls.value(0).section('?', 0, 0).toStdString())]
                .push_back(url);
    }
    for (const std::vector<UrlId> &merged : urlsByTarget | std::views::values) {
        if (merged.size() > maxMergedPageCount)
            diverted.append_range(merged);
    }
    for (const UrlId url : diverted)
        database.run("UPDATE removal SET cause = ? WHERE crawl = ? AND url = ?", RemovalCause::Diverted, crawl, url);
}

void proposeBarred(Database &database, const CrawlRecord &crawl)
{
    for (const UrlId url :
         urls::idsOf(database.run("SELECT url FROM visit CROSS JOIN document USING (url) WHERE crawl = ? "
                                  "AND reason = ? AND purpose = ? AND instr(series, CAST(? AS TEXT))",
                                  crawl.id, Reason::Robots, Purpose::Page, series::tagOf(crawl.series))))
        removals::stage(database, crawl.id, url, RemovalCause::Barred);
}

bool isComplete(const CrawlRecord &crawl)
{
    const Tally &tally = crawl.tally;
    return tally[Outcome::Queued] + tally[Outcome::Held] - tally[Reason::Action] + tally[Reason::HostCap] +
               tally[Reason::HostDropped] ==
           0;
}

bool excludes(const Policy &policy, const Scope &scope, const Url &url)
{
    const Reason reason = policy.links().judgeLink(url, {}, scope, 0).reason;
    // The same start points under another range are one profile only if they have a name.
    if (reason == Reason::OutOfRange)
        return !policy.profile().name.isEmpty();
    return outcomeOf(reason) == Outcome::Rejected ||
           (policy.profile().indexText && policy.index().judgeUrl(url).reason != Reason::Indexed);
}

} // namespace

DeferredEdits reviewStagedChanges(Database &database, CrawlId crawl, const Policy &policy)
{
    // The pages of one outage would have been found to be near-duplicates. So this many have been rewritten.
    constexpr int64_t minRewrittenPageCount = 3;
    reviewMoves(database, crawl, policy);
    noteCutOffs(database, crawl, policy);
    DeferredEdits edits;
    for (Statement rows = database.run(
             "SELECT url, NOT cuts_off AND (cause != ?3 OR count(*) OVER (PARTITION BY origin, cause) >= ?4) "
             "FROM removal CROSS JOIN visit USING (crawl, url) WHERE crawl = ?1 AND cause IN (?2, ?3, ?5)",
             crawl, RemovalCause::Shrunk, RemovalCause::Collapsed, minRewrittenPageCount, RemovalCause::Converged);
         rows.next();) {
        const auto url = rows.number<UrlId>();
        (rows.number<bool>() ? edits.accepted : edits.rejected).push_back(url);
    }
    return edits;
}

void proposeRemovals(Database &database, const CrawlRecord &crawl, const Policy &policy, const Scope &scope)
{
    database.run("DELETE FROM removal WHERE crawl = ? AND ? >> cause & 1", crawl.id, removals::proposedCauses);
    const Profile &profile = policy.profile();
    if (profile.indexText && crawl.tally[Reason::Robots] > 0)
        proposeBarred(database, crawl);
    if (crawl.state != CrawlState::Finished || !profile.indexText)
        return;

    const bool deletesOld = isComplete(crawl) && profile.deleteOld != DeleteOld::Off && deletionApplies(profile);
    const bool replacesAll = isComplete(crawl) && crawl.mode == RunMode::FromScratch;
    const WallTime cutOff =
        crawl.started -
        (profile.deleteOld == DeleteOld::ByAge ? durationOf(profile.deleteAge, profile.deleteAgeUnit) : Milliseconds());
    const auto spared =
        deletesOld || replacesAll ? findSpared(database, crawl.id, policy) : std::unordered_set<UrlId>();
    const std::string tag = series::tagOf(crawl.series);
    Statement rows =
        database.run("SELECT url.id, url.text, loaded, instr(series, CAST(? AS TEXT)) AS is_own FROM document "
                     "CROSS JOIN url ON url.id = document.url WHERE version != 0 AND loaded <= ? AND (is_own OR ?) "
                     "AND NOT EXISTS (SELECT 1 FROM visit WHERE crawl = ? AND visit.url = document.url AND outcome != "
                     "? AND purpose != ?)",
                     tag, crawl.started, deletesOld, crawl.id, Outcome::Rejected, Purpose::Check);
    while (rows.next()) {
        const auto id = rows.number<UrlId>();
        const Url url = urls::parseStored(rows.bytes());
        const bool isOld = rows.time() < cutOff;
        const bool isOwn = rows.number<bool>();
        if (replacesAll && isOwn && !spared.contains(id))
            removals::stage(database, crawl.id, id, RemovalCause::Stale);
        else if (deletesOld && isOld && !spared.contains(id) && scope.contains(url))
            removals::stage(database, crawl.id, id, RemovalCause::Unreached);
        else if (isOwn && excludes(policy, scope, url))
            removals::stage(database, crawl.id, id, RemovalCause::Excluded);
    }
}

} // namespace cw
