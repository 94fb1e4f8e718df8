#pragma once

#include "base/Hash.h"
#include "profile/Profile.h"

#include <QStringList>

namespace cw {

/// One sentence.
QString summarise(const Profile &profile);

/// The speed that will really apply, given the limit for public hosts.
QString describeSpeed(const Profile &profile, const StringSet &ownedSites);

/// The rules that add to the profile's own; empty if there are none.
QStringList describeAddedRules(const Profile &profile, const Lines &workspaceExclusions);

} // namespace cw
