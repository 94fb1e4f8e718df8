#pragma once

#include "base/Clock.h"

#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// What one robots.txt says to one crawler, by RFC 9309. The default allows everything.
class RobotsRules
{
public:
    /// Section 2.5 asks crawlers to read at least this much.
    static constexpr size_t sizeLimit = size_t(512) * 1024;

    struct Rule {
        std::string pattern;
        bool allows = false;
        int lineNumber = 0;
        std::string line; ///< As written, in ASCII.

        std::string describe() const { return std::to_string(lineNumber) + ": " + line; }
    };

    static RobotsRules parse(std::string_view file, std::string_view agentToken);

    /// The rule that decides this path and query, if any does.
    const Rule *decidingRule(std::string_view pathAndQuery) const;
    /// Null if it may be loaded.
    const Rule *barringRule(std::string_view pathAndQuery) const;

    /// As written. They belong to no group.
    const std::vector<std::string> &sitemaps() const { return m_sitemaps; }

    /// Not part of the RFC, but widely used.
    Milliseconds crawlDelay() const { return m_crawlDelay; }

private:
    std::vector<Rule> m_rules; ///< In order of precedence.
    Milliseconds m_crawlDelay{0};
    std::vector<std::string> m_sitemaps;
};

} // namespace cw
