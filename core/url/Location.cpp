#include "url/Location.h"

#include "base/Ascii.h"
#include "url/Host.h"

namespace cw {

namespace {

Location split(std::string_view afterScheme)
{
    const size_t slash = std::min(afterScheme.find('/'), afterScheme.size());
    std::string_view host = afterScheme.substr(0, slash);
    if (const size_t colon = host.rfind(':'); colon != std::string_view::npos && !host.ends_with(']'))
        host = host.substr(0, colon);
    const std::string_view rest = afterScheme.substr(slash);
    return {siteName(host), rest.substr(0, rest.find('?'))};
}

} // namespace

Location Location::of(std::string_view href)
{
    const size_t colon = href.find(':');
    if (colon == std::string_view::npos || href.substr(colon, 3) != "://")
        return {};
    const Location location = split(href.substr(colon + 3));
    return href.starts_with("file:///") ? Location{localSite, location.path} : location;
}

Area::Area(std::string_view typed)
{
    typed = ascii::trimmed(typed);
    const Location location = !typed.contains("://") ? split(typed) : Location::of(typed);
    const bool hasWildcard = location.site.contains('*');
    m_site = hasWildcard ? ascii::lowered(location.site)
                         : std::string(siteName(parseHost(location.site).value_or(std::string(location.site))));
    m_path = location.path;
}

bool Area::contains(const Location &location) const
{
    const std::string_view site = m_site;
    const bool isOnSite = site.starts_with("*.")
                              ? location.site.ends_with(site.substr(1)) || location.site == site.substr(2)
                          : site.ends_with('*') ? location.site.starts_with(site.substr(0, site.size() - 1))
                                                : site.empty() || location.site == site;
    return isOnSite && location.path.starts_with(m_path);
}

} // namespace cw
