#include "policy/Departure.h"

#include "url/Host.h"

namespace cw {

namespace {

bool hasRange(const Arrival &arrival, Purpose purpose)
{
    return (arrival.role == Role::Start || arrival.role == Role::Listed) && purpose == Purpose::Page;
}

} // namespace

Departure::Departure(const LinkRules &rules, const Url &url, const Arrival &arrival, Purpose purpose,
                     const RobotsDirectives &robots)
    : m_url(url), m_arrival(arrival), m_purpose(purpose), m_departure(rules.departureFrom(url.href(), arrival, robots)),
      m_startsInFileTree(rules.startsInFileTree())
{
}

bool Departure::widensRange(Outcome outcome) const
{
    return hasRange(m_arrival, m_purpose) && outcome != Outcome::Redirected && m_departure.role != Role::Listed;
}

Arrival Departure::along(const Link &link) const
{
    Arrival arrival = LinkRules::along(link, m_arrival, m_departure);
    if (link.kind == LinkKind::Redirect && movesStart(m_url, m_arrival, m_purpose, link.url))
        arrival.role = m_arrival.role;
    // Only a tree of files leads to another of its kind.
    if (m_startsInFileTree && !link.url.starts_with("http") && !link.url.starts_with(m_url.scheme()))
        arrival.originBar = Reason::UnsupportedScheme;
    return arrival;
}

bool movesStart(const Url &from, const Arrival &arrival, Purpose purpose, std::string_view target)
{
    if (!hasRange(arrival, purpose))
        return false;
    const auto to = Url::parse(target);
    if (to && from.isFileTree())
        return from.origin() == to->origin();
    return to && to->isHttp() && registrableDomain(from.host()) == registrableDomain(to->host());
}

} // namespace cw
