#pragma once

#include "engine/HostStatus.h"
#include "policy/Policy.h"

#include <deque>
#include <map>

namespace cw {

/// Something that sends requests to a host: one origin of one crawl.
class GateUser
{
public:
    /// Nothing while it has no wish to send, so that its settings do not slow the others.
    virtual std::optional<Pace> wantedPace() const = 0;
    /// What it waited for may have changed.
    virtual void wake() = 0;

protected:
    ~GateUser() = default;
};

struct Obstacle {
    Wait cause = Wait::Nothing;
    /// The default if it ends with an event, not at a time.
    TimePoint until;
};

/// One host's politeness, across all crawls. The strictest pace among its users applies, and waits count from the end
/// of the last response.
class HostGate
{
public:
    void join(GateUser &user) { m_users.push_back(&user); }
    void leave(GateUser &user);
    void wakeUsers() const;

    Pace pace() const;
    std::optional<Obstacle> obstacle(TimePoint now) const;
    std::optional<Clock::duration> meanResponseTime() const { return m_meanResponseTime; }
    /// The wait after a response, at this pace.
    Clock::duration waitAt(const Pace &pace) const;
    /// Until when the host has asked, by Retry-After, to be left alone.
    TimePoint askedWaitEnd() const { return m_askedWaitEnd; }

    void begin() { ++m_inFlight; }
    /// `responseTime` is nothing if no response came.
    void end(TimePoint now, std::optional<Clock::duration> responseTime);
    void noteResponseTime(Clock::duration responseTime);
    /// A lease gives a worker the host for itself, so it needs the host idle.
    bool isIdle() const { return m_inFlight == 0; }
    void beginLease() { m_isLeased = true; }
    /// The wait counts from now, because a worker's last response may have ended at any time until now.
    void endLease(TimePoint now);
    void obeyRetryAfter(TimePoint until) { m_askedWaitEnd = std::max(m_askedWaitEnd, until); }
    void clearRetryAfter() { m_askedWaitEnd = {}; }
    void backOff(TimePoint until) { m_backOffEnd = std::max(m_backOffEnd, until); }

private:
    std::vector<GateUser *> m_users;
    int m_inFlight = 0;
    std::optional<TimePoint> m_lastEnd;
    bool m_isLeased = false;
    std::optional<Clock::duration> m_meanResponseTime;
    TimePoint m_askedWaitEnd;
    TimePoint m_backOffEnd;
};

/// Limits the requests to all hosts that share one address.
class AddressGates
{
public:
    /// Takes a place, or else notes that the user is to be woken when there is one.
    bool tryBegin(const IpAddress &address, int hostLimit, GateUser &user);
    void end(const IpAddress &address);
    void forget(const GateUser &user);

private:
    struct Gate {
        int inFlight = 0;
        std::deque<GateUser *> waiting;
    };

    std::map<IpAddress, Gate> m_gates;
    std::unordered_set<const GateUser *> m_waiting;
};

} // namespace cw
