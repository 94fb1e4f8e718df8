#pragma once

#include "base/Clock.h"

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// The headers that say how long a response may be reused.
struct CacheHeaders {
    std::string cacheControl;
    std::string expires;
    std::string date;
    std::string age;
};

/// RFC 9111, section 4.2, for a private cache. A time not after `received` means stale from the start.
WallTime freshUntil(const CacheHeaders &headers, int status, const std::string &lastModified, WallTime received);

std::optional<WallTime> parseHttpDate(const std::string &text);
std::string toHttpDate(WallTime time);

} // namespace cw
