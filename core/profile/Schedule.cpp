#include "profile/Schedule.h"

#include "base/Ascii.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace cw {

namespace {

using Unit = Schedule::Unit;

struct Period {
    std::string_view names;
    int64_t count;
    Unit unit;
};

constexpr Period periods[] = {
    {"s second seconds", 1, Unit::Second},       {"m min minute minutes", 60, Unit::Second},
    {"h hour hours hourly", 3600, Unit::Second}, {"d day days daily", 1, Unit::Day},
    {"w week weeks weekly", 7, Unit::Day},       {"month months monthly", 1, Unit::Month},
};

std::optional<Schedule> parse(std::string_view text)
{
    static const QRegularExpression form(
        R"(^((?:keep )?fresh )?(?:every )?(?:([1-9]\d{0,3}) ?)?([a-z]+)(?: (?:at )?(\d\d?:\d\d))?$)");
    const QRegularExpressionMatch parts = form.match(toQString(text).simplified().toLower());
    const std::string word = parts.captured(3).toStdString();
    const auto *period =
        std::ranges::find_if(periods, [&word](const Period &each) { return ascii::hasWord(each.names, word); });
    if (!parts.hasMatch() || period == std::end(periods) || (!parts.hasCaptured(2) && word.size() == 1))
        return std::nullopt;
    const Schedule schedule{period->count * std::max(parts.captured(2).toInt(), 1), period->unit,
                            QTime::fromString(parts.captured(4), "h:mm"), parts.hasCaptured(1)};
    if (parts.hasCaptured(4) && (!schedule.timeOfDay.isValid() || schedule.unit == Unit::Second))
        return std::nullopt;
    return schedule;
}

QDateTime inZone(WallTime time, const QTimeZone &zone)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), zone);
}

WallTime at(QDate day, QTime time, const QTimeZone &zone)
{
    // Asking for the offset by an instant is defined even where the clocks skip or repeat this time of day. A skipped
    // time falls an hour later, and a repeated one counts the first time.
    const QDateTime asUtc(day, time, Qt::UTC);
    const int before = zone.offsetFromUtc(asUtc.addDays(-1));
    const int after = zone.offsetFromUtc(asUtc.addDays(1));
    const bool isPastChange =
        zone.offsetFromUtc(asUtc.addSecs(-before)) == after && zone.offsetFromUtc(asUtc.addSecs(-after)) == after;
    return WallTime(Milliseconds(asUtc.addSecs(isPastChange ? -after : -before).toMSecsSinceEpoch()));
}

} // namespace

WallTime Schedule::nextAfter(WallTime after, WallTime anchor, const QTimeZone &zone) const
{
    const QDateTime first = inZone(anchor, zone);
    const QDate day = inZone(after, zone).date();
    const int64_t passed = unit == Unit::Second ? (after - anchor) / Seconds(1)
                           : unit == Unit::Day
                               ? first.date().daysTo(day)
                               : 12 * (day.year() - first.date().year()) + day.month() - first.date().month();
    for (int64_t units = (passed / count - 1) * count;; units += count) {
        const WallTime slot = unit == Unit::Second ? anchor + Seconds(units)
                                                   : at(unit == Unit::Day ? first.date().addDays(units)
                                                                          : first.date().addMonths(int(units)),
                                                        timeOfDay.isValid() ? timeOfDay : first.time(), zone);
        if (slot > after)
            return slot;
    }
}

std::optional<Schedule> scheduleOf(const Profile &profile)
{
    return parse(profile.schedule);
}

Status checkSchedule(std::string_view text)
{
    if (parse(text) || ascii::equalsIgnoringCase(text, "none"))
        return {};
    return Error{Tr::tr("\"%1\" is not a schedule. Write hourly, daily, weekly, monthly, an interval such as 30m, 12h "
                        "or 3d, \"daily at 03:00\" or \"keep fresh every 7 days\".")
                     .arg(toQString(text))};
}

} // namespace cw
