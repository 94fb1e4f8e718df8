#include "engine/CrawlLoader.h"
#include "engine/Lane.h"

namespace cw {

/// Whatever needs a secret, a file or a program of this machine stays here.
bool Lane::goesToWorkers() const
{
    const Access &access = m_loader.run()->access;
    if (!access.redis || !m_route || m_route->addresses.empty() || !m_robotsUrl.isHttp())
        return false;
    // To a worker elsewhere, loopback would be its own machine.
    if (m_route->addressClass == AddressClass::Loopback && !access.redis->isOnThisMachine())
        return false;
    const bool hasOwnTrust =
        m_robotsUrl.scheme() == "https" && (!access.companyCaFile.empty() || access.pinnedKeys.contains(site()));
    return !hasOwnTrust && !policy().logins().homeOf(m_robotsUrl) &&
           !policy().logins().loggedOutPatternFor(m_robotsUrl) && !policy().hosts().renders(m_robotsUrl);
}

Obstacle Lane::awaitDesk()
{
    m_loader.desk()->await(*this);
    return {Wait::Worker};
}

/// What the host is expected to serve in half a lease's term.
size_t Lane::leaseSize(const Pace &pace) const
{
    constexpr int64_t mostRounds = 32;
    // A batch would be a burst.
    if (policy().profile().pagesPerMinute > 0)
        return 1;
    const Clock::duration round =
        m_gate.meanResponseTime().value_or(Seconds(1)) + m_gate.waitAt(pace) + Milliseconds(1);
    return size_t(std::clamp<int64_t>(leasing::term / 2 / round, 1, mostRounds) * pace.parallel);
}

std::optional<Obstacle> Lane::lend(TimePoint now)
{
    LeaseDesk &desk = *m_loader.desk();
    if (!m_gate.isIdle() || !m_route)
        return Obstacle{Wait::Response};
    if (!desk.hasRoom())
        return awaitDesk();
    Lease lease{.profile = m_loader.profileForWorkers(),
                .cookies = m_loader.cookiesOf(site()),
                .address = m_route->addresses.front(),
                .pace = m_gate.pace(),
                .meanResponseTime = m_gate.meanResponseTime()};
    const auto sharedAddress =
        m_route->addressClass == AddressClass::Loopback ? std::nullopt : std::optional(lease.address);
    if (sharedAddress && !m_services.addressGates.tryBegin(*sharedAddress, lease.pace.parallel, *this))
        return Obstacle{Wait::Connections};

    // Each is taken out by the first answer for it.
    const auto attempts = std::make_shared<std::vector<std::optional<Attempt>>>();
    m_robotsAreUnused = false;
    do {
        lease.tasks.push_back(m_tasks.front());
        attempts->emplace_back(Attempt{std::move(m_tasks.front()), m_loader.run(), m_recalls});
        m_tasks.pop_front();
        m_loader.pageBegan();
    } while (lease.tasks.size() < leaseSize(lease.pace) && !m_loader.run()->isAtPageLimit() && !prepareTask(now) &&
             !hasSideWork());
    const int connections = lease.pace.parallel =
        int(std::min({int64_t(lease.pace.parallel), std::ssize(lease.tasks), m_loader.freeConnections()}));
    m_inFlight += connections;
    m_loader.transferBegan(connections);
    m_gate.beginLease();

    // The host stays the worker's until the lease has ended, even if the crawl is closed before.
    const auto loaded = [this, attempts, alive = m_loader.lifetime()](size_t task, LoadResult &&result) {
        auto attempt = task < attempts->size() ? std::exchange((*attempts)[task], std::nullopt) : std::nullopt;
        if (alive.expired() || !attempt)
            return;
        if (result.status != 0)
            m_gate.noteResponseTime(result.elapsed);
        finishTask(std::move(*attempt), std::move(result));
    };
    const auto ended = [this, attempts, connections, sharedAddress, &gate = m_gate, &services = m_services,
                        alive = m_loader.lifetime()](std::optional<std::string> cookies) {
        for (; !alive.expired() && !attempts->empty(); attempts->pop_back()) {
            if (auto &attempt = attempts->back())
                putBack(std::move(*attempt));
        }
        if (!alive.expired()) {
            m_inFlight -= connections;
            m_loader.transferEnded(connections);
            if (cookies)
                m_loader.cookiesOf(site()) = std::move(*cookies);
        }
        if (sharedAddress)
            services.addressGates.end(*sharedAddress);
        gate.endLease(Clock::now());
    };
    desk.lend(std::move(lease), m_loader.run()->crawl, {loaded, ended});
    return std::nullopt;
}

} // namespace cw
