#pragma once

#include <chrono>

namespace cw {

using Clock = std::chrono::steady_clock;
using TimePoint = Clock::time_point;
using Milliseconds = std::chrono::milliseconds;
using Seconds = std::chrono::seconds;

/// Calendar time, for what is stored or shown. Waits use Clock.
using WallTime = std::chrono::sys_time<Milliseconds>;

inline WallTime wallNow()
{
    return std::chrono::time_point_cast<Milliseconds>(std::chrono::system_clock::now());
}

} // namespace cw
