#pragma once

#include "base/Clock.h"

#include <optional>
#include <utility>

namespace cw {

/// Spaces out a refresh that costs more than it is worth at every snapshot.
class Pacer
{
public:
    explicit Pacer(Milliseconds interval) : m_interval(interval) {}

    /// If so, the interval begins anew.
    bool isDue()
    {
        if (Clock::now() < m_next)
            return false;
        m_began = Clock::now();
        m_next = *m_began + m_interval;
        return true;
    }

    /// The refresh is done. One that took long must wait long, so that it takes at most a fiftieth of the time.
    /// One that isDue() did not allow, such as a user's, has no known beginning and does not count.
    void finish()
    {
        if (const auto began = std::exchange(m_began, std::nullopt))
            m_next = std::max(m_next, *began + 50 * (Clock::now() - *began));
    }

    void makeDue()
    {
        m_began.reset();
        m_next = {};
    }

private:
    const Milliseconds m_interval;
    std::optional<TimePoint> m_began;
    TimePoint m_next;
};

} // namespace cw
