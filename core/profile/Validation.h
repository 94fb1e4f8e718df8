#pragma once

#include "profile/Option.h"

namespace cw {

/// Ignores letter case. The error suggests names that are close.
Result<const Option *> findOption(const QString &name);

/// Everything that keeps the profile from being crawled, in the order of the form.
std::vector<Problem> findProblems(const Profile &profile);

/// The problems as one error, a line each.
Status validate(const Profile &profile);

} // namespace cw
