#pragma once

#include "base/Clock.h"
#include "policy/Policy.h"
#include "store/Database.h"
#include "store/Ids.h"

#include <QStringList>

namespace cw {

/// Stored as numbers.
enum class PauseCause { User, EndOfProgram, FullDisk };

/// Stored as numbers. A crawl that is stored as running while no process runs it was interrupted.
enum class CrawlState { Running, Paused, Finished, Terminated, Failed };

/// How a crawl treats what the earlier ones of its profile have found. Stored as numbers.
enum class RunMode {
    Ordinary,
    /// Asks the server about every known page, linked or not.
    Refresh,
    /// Loads every page in full, and at the end removes the documents that it did not find.
    FromScratch,
};

/// Why nothing may be flushed until a person has decided on a crawl's removals. Stored as numbers.
enum class Alarm {
    None,
    /// deleteold would take more than a fifth of its documents.
    LargeCleanUp,
    /// The site, or one of its hosts, has lost more than a fifth of them.
    MassLoss,
};

struct CrawlRecord {
    CrawlId id = CrawlId::None;
    QString handle;
    QString name;
    CrawlState state = CrawlState::Running;
    WallTime started;
    Milliseconds duration{0}; ///< Spent running.
    int64_t bytes = 0;
    int64_t maxPages = 0;
    int64_t sequence = 0; ///< The last number given to a visit.
    int64_t removals = 0; ///< Documents that wait for approval.
    /// These two hold lines, to be read with inThreadLanguage().
    QString notes;
    QString listFaults;
    int64_t maxPagesPerHost = 0;
    PauseCause pauseCause = PauseCause::User;
    int64_t responses = 0;
    std::chrono::microseconds responseTime{0}; ///< Of all responses together.
    SeriesId series = SeriesId::None;
    RunMode mode = RunMode::Ordinary;
    bool isScheduled = false;
    /// Documents from before that it has had an answer for.
    int64_t checked = 0;
    /// Those of them whose fate is open until the crawl ends.
    int64_t doubts = 0;
    Alarm alarm = Alarm::None;
    /// Documents that it has taken out of the index.
    int64_t removedCount = 0;
    /// The user has approved or declined its removals.
    bool isReviewed = false;
    Tally tally;

    bool hasEnded() const { return state != CrawlState::Running && state != CrawlState::Paused; }
    bool isAtPageLimit() const { return maxPages > 0 && tally.pages() >= maxPages; }
};

/// One scheme, host and port within a crawl, with counts of its URLs.
struct OriginRecord {
    OriginId id = OriginId::None;
    std::string text;
    std::string site;
    int64_t accepted = 0; ///< By judgeLink(); robots.txt may have barred some since.
    int64_t queued = 0;
    int64_t held = 0;
    int64_t failed = 0;
    int64_t done = 0;
    Verdict hold; ///< Why, if any are held.
};

/// What the user has told a crawl about one site. Stored as numbers.
enum class SiteState { Active, Paused, Dropped };

/// Holds only the sites that are not active.
using SiteStates = StringMap<SiteState>;

inline SiteState stateOf(const SiteStates &states, std::string_view site)
{
    const auto found = states.find(site);
    return found == states.end() ? SiteState::Active : found->second;
}

namespace crawls {

CrawlId nextId(Database &database);
CrawlRecord create(Database &database, CrawlId id, const Profile &profile, SeriesId series, RunMode mode,
                   bool isScheduled);
void save(Database &database, const CrawlRecord &crawl);
/// Newest first.
std::vector<CrawlRecord> all(Database &database);
Result<CrawlRecord> find(Database &database, const QString &handle);
/// None if there is no such crawl.
CrawlId idOf(Database &database, const QString &handle);
Error noSuchCrawl(const QString &handle);

Result<Profile> profile(Database &database, CrawlId crawl);
/// The workspace's exclusions as they were when the crawl last ran.
Lines exclusions(Database &database, CrawlId crawl);
void saveRules(Database &database, CrawlId crawl, const Profile &profile, const Lines &exclusions);

std::vector<OriginRecord> origins(Database &database, CrawlId crawl);
/// One record per site that has held URLs, with its origins' counts added up; the most held come first.
std::vector<OriginRecord> heldSites(Database &database, CrawlId crawl, int limit);
void saveOrigin(Database &database, CrawlId crawl, const OriginRecord &origin);

SiteStates siteStates(Database &database, CrawlId crawl);
void saveSiteState(Database &database, CrawlId crawl, std::string_view site, SiteState state);

AddressGrants grants(Database &database, CrawlId crawl);
void saveGrants(Database &database, CrawlId crawl, const AddressGrants &grants);

/// Until when sites have asked, by Retry-After, to be left alone. This holds for every crawl.
StringMap<WallTime> siteWaits(Database &database);
void saveSiteWait(Database &database, std::string_view site, WallTime until);

} // namespace crawls

} // namespace cw
