#pragma once

#include "engine/LeaseLink.h"
#include "engine/Politeness.h"

namespace cw {

/// Keeps track of the leases that are out, for all crawls that use one Redis server. Lives on the network thread.
class LeaseDesk
{
public:
    using Post = std::function<void(Mailbox::Work)>;

    /// `post` runs work on the network thread.
    LeaseDesk(const RedisAddress &address, std::string office, const Post &post);

    /// Whether no lease of an earlier process can be running any more. Until then its hosts must be left alone.
    bool isSettled() const { return m_settledAt && Clock::now() >= *m_settledAt; }
    /// More leases than the workers can run would only run out in the stream.
    bool hasRoom() const { return isSettled() && m_fault.isEmpty() && std::ssize(m_out) < m_capacity; }
    /// The user is woken when one of those two may have changed.
    void await(GateUser &user);
    void forget(const GateUser &user);

    struct Handlers {
        /// May come twice for one page.
        std::function<void(size_t task, LoadResult &&)> loaded;
        /// Comes once, when no request of the lease is under way or will start. It has the host's cookies, unless its
        /// worker has died.
        std::function<void(std::optional<std::string> cookies)> ended;
    };

    /// Fills in who has issued the lease, and its deadline.
    void lend(Lease lease, CrawlId crawl, Handlers handlers);
    /// The workers finish the transfers of the crawl's leases, and hand the rest back.
    void revoke(CrawlId crawl);

    std::vector<WorkerStatus> workers() const { return m_workers; }
    /// Why no page can be loaded; empty if one can.
    QString describeStandstill() const;

private:
    struct Out {
        Handlers handlers;
        /// Until when it may be running without our knowing.
        TimePoint doubtfulUntil;
    };

    struct Yield {
        int64_t pages = 0;
        int64_t pagesAtLastPoll = 0;
        double pagesPerSecond = 0;
    };

    void take(std::vector<LeaseAnswer> answers);
    void take(LeaseLink::Roster roster);
    void end(const std::string &id, std::optional<std::string> cookies);
    void wake(int64_t count);
    void sendPermits();

    const std::string m_office;
    const std::string m_process;
    int64_t m_lastNumber = 0;
    std::map<CrawlId, std::string> m_permits;
    StringMap<Out> m_out;
    std::deque<GateUser *> m_waiting;
    std::unordered_set<const GateUser *> m_isWaiting;

    QString m_fault;
    std::optional<TimePoint> m_settledAt;
    TimePoint m_lastPoll = Clock::now();
    TimePoint m_lastFault;
    Milliseconds m_clockOffset{0};
    int64_t m_capacity = 0;
    std::vector<WorkerStatus> m_workers;
    StringMap<Yield> m_yields;
    /// Last, because its thread posts work that uses the rest.
    LeaseLink m_link;
};

} // namespace cw
