#pragma once

#include "fetch/ConnectionPools.h"
#include "fetch/Transfer.h"

#include <memory>
#include <unordered_map>

namespace cw {

/// Runs many transfers on one thread, over reused connections. Only wake() may be called from another thread.
class HttpClient
{
public:
    explicit HttpClient(ByteBudget &budget);
    ~HttpClient();

    bool hasFreeSocket() const { return int(m_running.size()) < m_socketLimit - m_socketLimit / 3; }
    bool isOutOfMemory() const { return m_budget.isSpent(); }
    /// Whether answers are waiting for this thread.
    bool isBehind() const { return m_poller.isBehind(); }

    /// `done` is called exactly once, from poll() or cancel().
    void start(HttpSession &session, const LoadJob &job, LoadCompletion done);
    void cancel(const HttpSession &session);
    /// Does nothing while a transfer runs.
    void closeConnections();
    /// The oldest first.
    std::vector<LoadProgress> transfersOf(const HttpSession &session) const;

    /// Advances the transfers, waiting for the network until the deadline at most.
    void poll(TimePoint deadline);
    void wake() { m_poller.wake(); }

private:
    struct Running {
        std::unique_ptr<Transfer> transfer;
        LoadCompletion done;
        ConnectionPool *pool;
    };

    void shareMemory();
    void finish(CURL *handle, CURLcode code);
    void finishWhere(CURLcode code, const std::function<bool(const Transfer &)> &applies);

    ByteBudget &m_budget;
    /// A third of these is for idle connections.
    const int m_socketLimit = Poller::socketLimit();
    Poller m_poller;
    TimePoint m_nextTimeoutCheck;
    ConnectionPools m_pools{m_poller, m_socketLimit / 3};
    std::unordered_map<CURL *, Running> m_running;
};

} // namespace cw
