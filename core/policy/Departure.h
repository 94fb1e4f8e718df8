#pragma once

#include "policy/LinkRules.h"

namespace cw {

/// How a crawl leaves one loaded page.
class Departure
{
public:
    /// The URL must outlive this.
    Departure(const LinkRules &rules, const Url &url, const Arrival &arrival, Purpose purpose,
              const RobotsDirectives &robots);

    /// Whether the page is where a start point has landed, so that the range lies around it. A stop on the way, such as
    /// a cookie check, must not widen the range.
    bool widensRange(Outcome outcome) const;
    /// Of a URL that is only checked, a redirect is followed and nothing else.
    bool follows(const Link &link) const { return m_purpose != Purpose::Check || link.kind == LinkKind::Redirect; }
    Arrival along(const Link &link) const;

private:
    const Url &m_url;
    const Arrival m_arrival;
    const Purpose m_purpose;
    const Arrival m_departure;
    /// If not, no link to a tree of files is followed in any case.
    const bool m_startsInFileTree;
};

/// Whether a redirect takes being a start point along.
bool movesStart(const Url &from, const Arrival &arrival, Purpose purpose, std::string_view target);

} // namespace cw
