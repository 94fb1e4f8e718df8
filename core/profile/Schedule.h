#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "profile/Profile.h"

#include <QTimeZone>

namespace cw {

struct Schedule {
    /// Days and months follow the calendar, so a run keeps its time of day when the clocks change.
    enum class Unit { Second, Day, Month };

    int64_t count = 1;
    Unit unit = Unit::Day;
    /// If not valid, the anchor's.
    QTime timeOfDay;
    /// Its runs also check the known pages that no link leads to.
    bool refreshes = false;

    /// The first time later than `after` that lies a whole number of periods from the anchor.
    WallTime nextAfter(WallTime after, WallTime anchor, const QTimeZone &zone) const;
};

/// Whether or not it is switched on. Nothing if the profile has none that is valid.
std::optional<Schedule> scheduleOf(const Profile &profile);
Status checkSchedule(std::string_view text);

} // namespace cw
