#pragma once

#include "policy/Policy.h"
#include "store/Database.h"
#include "store/Ids.h"

namespace cw {

/// What one crawl knows of one URL. The queue is the visits that are still queued.
struct Visit {
    UrlId url = UrlId::None;
    Verdict verdict;
    Purpose purpose = Purpose::Page;
    /// None unless judgeLink() accepted the URL.
    OriginId origin = OriginId::None;
    /// Grows with each change of verdict in the crawl, so it orders the log. With a level in its high bits, it is the
    /// place in the queue.
    int64_t sequence = 0;
    /// The best way to the URL found so far.
    Arrival arrival;
    UrlId referrer = UrlId::None;
    /// Whether it was queued a second time because redirects led back to it.
    bool revisited = false;
    int status = 0;
    VersionId version = VersionId::None;
    WallTime time;
    Milliseconds elapsed{0}; ///< Of its request.
};

struct VisitedUrl {
    Visit visit;
    Url url;
};

struct QueuedUrl {
    UrlId url;
    int64_t sequence;
    std::string text;
    /// Set if a redirect has led back to the URL.
    std::string spelling;
    Purpose purpose;
    Arrival arrival;
    bool wasLoadedBefore;
};

namespace urls {

struct Interned {
    UrlId id;
    bool isNew;
};

Interned intern(Database &database, std::string_view text);
UrlId find(Database &database, std::string_view text);
Url get(Database &database, UrlId url);
/// Throws StoreError if the text is damaged.
Url parseStored(std::string_view text);
/// The first column of each row.
std::vector<UrlId> idsOf(Statement rows);

} // namespace urls

namespace visits {

void insert(Database &database, CrawlId crawl, const Visit &visit);
void update(Database &database, CrawlId crawl, const Visit &visit);
/// Cheaper than update(), for when only arrival and referrer have changed.
void updateArrival(Database &database, CrawlId crawl, const Visit &visit);
std::optional<Visit> find(Database &database, CrawlId crawl, UrlId url);

/// Moves on to the next QUEUE_STRETCH in which the crawl has anything queued. False if there is none.
bool findStretchAfter(Database &database, CrawlId crawl, int64_t &stretch);
std::vector<QueuedUrl> queuedAfter(Database &database, CrawlId crawl, OriginId origin, int64_t sequence, int64_t limit,
                                   const std::function<bool(UrlId)> &isPassedOver = {});
/// A sequence number that comes before all in the origin's queue. It is negative.
int64_t placeInFront(Database &database, CrawlId crawl, OriginId origin);

enum class Selection {
    Given,  ///< By the user.
    Landed, ///< They turned out to be pages, wherever redirects had moved them.
    All,
};

std::vector<Url> withRole(Database &database, CrawlId crawl, Role role, Selection selection);
/// The range around the crawl's start points, wherever they have moved.
Scope scopeOf(Database &database, CrawlId crawl, const Policy &policy);
/// Calls `take` for each visit whose reason is wanted, until it returns false. `take` may write.
void forEach(Database &database, CrawlId crawl, const std::function<bool(Reason)> &isWanted,
             const std::function<bool(VisitedUrl &)> &take);
/// Those that were rejected for this reason, or only checked.
std::vector<UrlId> passedOverWithPrefix(Database &database, CrawlId crawl, Reason reason, std::string_view prefix);

} // namespace visits

} // namespace cw
