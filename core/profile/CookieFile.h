#pragma once

#include "base/Clock.h"
#include "base/Result.h"
#include "profile/Profile.h"

namespace cw {

/// The unexpired cookies that a browser would send to this host, as clean lines of a Netscape cookies.txt file. It is
/// an error if there are none.
Result<Lines> readCookieFile(const QString &path, std::string_view host, WallTime now);

} // namespace cw
