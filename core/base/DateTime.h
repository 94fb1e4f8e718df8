#pragma once

#include "base/Clock.h"

#include <QDateTime>

namespace cw {

/// In local time.
inline QDateTime toDateTime(WallTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

/// In UTC, to the second.
inline QString toIsoSeconds(WallTime time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), Qt::UTC).toString(Qt::ISODate);
}

} // namespace cw
