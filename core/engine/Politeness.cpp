#include "engine/Politeness.h"

#include <limits>

namespace cw {

namespace {
constexpr int requestsPerAddress = 8;
}

void HostGate::leave(GateUser &user)
{
    std::erase(m_users, &user);
    wakeUsers();
}

void HostGate::wakeUsers() const
{
    for (GateUser *user : m_users)
        user->wake();
}

Pace HostGate::pace() const
{
    Pace strictest{.parallel = std::numeric_limits<int>::max()};
    for (const GateUser *user : m_users) {
        if (const auto wanted = user->wantedPace())
            strictest = strictest.strictestWith(*wanted);
    }
    return strictest;
}

std::optional<Obstacle> HostGate::obstacle(TimePoint now) const
{
    if (now < m_askedWaitEnd)
        return Obstacle{Wait::RetryAfter, m_askedWaitEnd};
    if (now < m_backOffEnd)
        return Obstacle{Wait::BackOff, m_backOffEnd};
    const Pace strictest = pace();
    if (m_inFlight >= strictest.parallel || m_isLeased)
        return Obstacle{Wait::Response};
    if (!m_lastEnd)
        return std::nullopt;
    const TimePoint due = *m_lastEnd + waitAt(strictest);
    return now < due ? std::optional(Obstacle{Wait::Delay, due}) : std::nullopt;
}

Clock::duration HostGate::waitAt(const Pace &pace) const
{
    const auto latencyWait = std::chrono::duration_cast<Clock::duration>(
        m_meanResponseTime.value_or(Clock::duration()) * pace.latencyFactor);
    return std::max<Clock::duration>(pace.delay, latencyWait);
}

void HostGate::end(TimePoint now, std::optional<Clock::duration> responseTime)
{
    --m_inFlight;
    m_lastEnd = now;
    if (responseTime)
        noteResponseTime(*responseTime);
    wakeUsers();
}

void HostGate::noteResponseTime(Clock::duration responseTime)
{
    // A moving mean, so that the pace follows a server whose load changes.
    m_meanResponseTime = (3 * m_meanResponseTime.value_or(responseTime) + responseTime) / 4;
}

void HostGate::endLease(TimePoint now)
{
    m_isLeased = false;
    m_lastEnd = now;
    wakeUsers();
}

bool AddressGates::tryBegin(const IpAddress &address, int hostLimit, GateUser &user)
{
    Gate &gate = m_gates[address];
    if (gate.inFlight < std::max(requestsPerAddress, hostLimit)) {
        ++gate.inFlight;
        return true;
    }
    if (m_waiting.insert(&user).second)
        gate.waiting.push_back(&user);
    return false;
}

void AddressGates::end(const IpAddress &address)
{
    Gate &gate = m_gates[address];
    --gate.inFlight;
    // A woken user may not take its place, so the last request to end wakes all who are left.
    size_t toWake = gate.inFlight == 0 ? gate.waiting.size() : size_t(std::max(requestsPerAddress - gate.inFlight, 1));
    for (; toWake > 0 && !gate.waiting.empty(); --toWake) {
        m_waiting.erase(gate.waiting.front());
        gate.waiting.front()->wake();
        gate.waiting.pop_front();
    }
    if (gate.inFlight == 0)
        m_gates.erase(address);
}

void AddressGates::forget(const GateUser &user)
{
    if (m_waiting.erase(&user) == 0)
        return;
    for (auto &[address, gate] : m_gates)
        std::erase(gate.waiting, &user);
}

} // namespace cw
