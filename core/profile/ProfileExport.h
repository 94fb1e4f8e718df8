#pragma once

#include "profile/Profile.h"

#include <QStringList>

namespace cw {

struct YacyCall {
    QString url;
    /// Names the changed options that YaCy does not have; empty if there are none.
    QString caveat;
};

/// A call of Crawler_p.html. It also carries what YaCy cannot express, so importing it gives the same profile.
YacyCall toYacyCall(const Profile &profile);

/// For a POSIX shell. Options at their defaults are left out.
QString toCommandLine(const Profile &profile);

} // namespace cw
