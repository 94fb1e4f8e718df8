#pragma once

#include "url/Url.h"

#include <vector>

namespace cw {

/// The numbers are stored in workspaces.
enum class TrapKind : uint8_t { None, Series, Calendar, Session, Filters, RepeatingPath };

/// The group that a URL belongs to, and the kind of trap that such a group could be. Most real pages have a shape too:
/// only their text tells.
struct UrlShape {
    TrapKind kind = TrapKind::None;
    uint64_t group = 0;

    static UrlShape of(const Url &url);
};

/// A pattern for the URLs that differ from this one only in their numbers and dates.
std::string seriesPattern(const Url &url);
/// Empty if the URL has no session id among its parameters.
std::string_view sessionParameter(const Url &url);
/// A pattern for the URLs that carry a session id where this one does.
std::string sessionPattern(const Url &url);
/// A folder name that the path has twice; empty if there is none.
std::string_view repeatedSegment(std::string_view path);
std::vector<std::string_view> parameterNames(const Url &url);

} // namespace cw
