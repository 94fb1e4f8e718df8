#pragma once

#include "engine/FolderSpread.h"
#include "engine/Task.h"
#include "policy/TrapHolder.h"
#include "store/Crawls.h"
#include "store/History.h"
#include "store/Visits.h"

#include <deque>
#include <limits>

namespace cw {

/// Every change of a visit's verdict goes through here, so the crawl's counts and queues always agree with its rows.
/// The queues live in the workspace; only a short head of each origin's is handed out as tasks.
class Frontier
{
public:
    /// `run` is the crawl's present one, and may be replaced between calls.
    Frontier(Database &database, CrawlRecord &crawl, const RunPointer &run);

    int64_t acceptedOn(std::string_view host) const;
    TrapHolder &traps() { return m_traps; }
    const TrapHolder &traps() const { return m_traps; }
    const SiteStates &siteStates() const { return m_siteStates; }
    void setSiteState(const std::string &site, SiteState state);
    void forEachOrigin(const std::function<void(const OriginRecord &)> &take) const;

    /// Stores a new visit with the verdict of judgeLink().
    void add(Visit &visit, const Url &url, const Scope &scope);
    void setArrival(Visit &visit, const Arrival &arrival, UrlId referrer);

    enum class IfAccepted {
        Queue,
        /// What the network has decided stands: a hold, or a bar by robots.txt.
        KeepRefusal,
    };

    /// For a visit that has brought no page. One whose task is out is left to come back.
    void judgeAgain(Visit &visit, const Url &url, const Scope &scope, IfAccepted ifAccepted = IfAccepted::Queue);
    /// Queues an accepted visit anew if its arrival or the scope now asks something else of it.
    void repurpose(Visit &visit, const Url &url, const Scope &scope);
    void setVerdict(Visit &visit, Verdict verdict);
    /// False unless the visit is waiting in the queue.
    bool moveToFront(Visit &visit);

    /// Whether handOut() needs a transaction, because it may hold URLs of a trap.
    bool mayHold() const { return !m_touched.empty() && m_traps.holdsAny(); }
    std::vector<Task> handOut();
    /// The visit's task has come back.
    void takeBack(const Visit &visit);
    /// Likewise, and it is to be handed out again.
    void putBack(const Visit &visit);
    void putBack(const std::vector<UrlId> &recalled);

    void save();

private:
    static constexpr int64_t beforeAll = std::numeric_limits<int64_t>::min();

    struct Origin {
        OriginRecord record;
        int64_t *acceptedOnHost;
        int64_t handedOut = 0;
        int64_t lastHandedSequence = beforeAll;
        bool isTouched = false;
        bool isUnsaved = false;
        /// The next in its queue could be a trap's.
        bool isCautious = false;
    };

    Origin &originOf(const Visit &visit) { return m_origins.at(size_t(visit.origin) - 1); }
    OriginId originFor(const Url &url);
    void addOrigin(OriginRecord record, std::string_view host);
    Verdict judge(const Visit &visit, const Url &url, const Scope &scope) const;
    int64_t levelOf(const Visit &visit) const;
    void enter(Visit &visit, Verdict verdict);
    void count(const Visit &visit, int64_t change);
    void countDepth(const Visit &visit, int64_t change);
    void touch(Origin &origin);
    void rewind(Origin &origin, int64_t sequence = beforeAll);
    void spread(Visit &visit, const Url &url);
    /// Returns whether it has held URLs, and so may have left room.
    bool refill(Origin &origin, std::vector<Task> &tasks);

    Database &m_database;
    CrawlRecord &m_crawl;
    const RunPointer &m_run;
    SiteStates m_siteStates;
    DepthProfile m_depths;
    TrapHolder m_traps;
    FolderSpread m_spread;
    /// The visits whose tasks are out. They stay queued until those come back.
    std::unordered_map<UrlId, OriginId> m_out;
    std::deque<Origin> m_origins;
    StringMap<OriginId> m_originIds;
    StringMap<int64_t> m_acceptedByHost;
    int64_t m_busyOrigins = 0;
    std::vector<Origin *> m_touched;
    std::vector<Origin *> m_unsaved;
};

} // namespace cw
