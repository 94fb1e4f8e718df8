#pragma once

#include <string_view>

namespace cw {

/// What a page asks of crawlers, in robots meta tags and X-Robots-Tag headers.
struct RobotsDirectives {
    bool noindex = false;
    bool nofollow = false;
    bool noarchive = false;

    void add(const RobotsDirectives &other);
    /// Adds a meta tag's content, such as "noindex, nofollow".
    void addList(std::string_view list);
    /// Adds one header's value, which may address single crawlers: "otherbot: noindex".
    void addHeader(std::string_view value, std::string_view agentToken);
};

} // namespace cw
