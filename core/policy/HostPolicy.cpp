#include "policy/HostPolicy.h"

#include "base/Ascii.h"
#include "profile/Entries.h"
#include "profile/Option.h"
#include "url/Host.h"

namespace cw {

Pace Pace::strictestWith(const Pace &other) const
{
    return {std::min(parallel, other.parallel), std::max(delay, other.delay),
            std::max(latencyFactor, other.latencyFactor)};
}

HostPolicy::HostPolicy(const Profile &profile, StringSet namedHosts, StringSet ownedSites)
    : m_profile(profile), m_namedHosts(std::move(namedHosts)), m_ownedSites(std::move(ownedSites)),
      m_addressMustMatch(profile.addressMustMatch), m_addressMustNotMatch(profile.addressMustNotMatch)
{
    for (const std::string_view line : entriesOf(profile.hostOverrides)) {
        const HostOverride entry = *parseHostOverride(line);
        m_overrides.emplace(entry.host, entry.address);
    }
    for (const auto &[host, rules] : profile.hosts)
        m_rulesBySite.emplace(siteOfTypedHost(host), &rules);
}

std::optional<IpAddress> HostPolicy::overrideFor(std::string_view host) const
{
    const auto found = m_overrides.find(host);
    return found == m_overrides.end() ? std::nullopt : std::optional(found->second);
}

bool HostPolicy::allows(std::string_view host, AddressClass addressClass, const AddressGrants &grants) const
{
    if (addressClass == AddressClass::Public || m_namedHosts.contains(host) || m_overrides.contains(host) ||
        m_rulesBySite.contains(siteName(host)))
        return true;
    return addressClass == AddressClass::Loopback ? grants.loopback
                                                  : grants.privateDomains.contains(registrableDomain(host));
}

bool HostPolicy::grantFrom(std::string_view host, AddressClass addressClass, AddressGrants &grants) const
{
    if (addressClass == AddressClass::Public || !m_namedHosts.contains(host))
        return false;
    if (addressClass == AddressClass::Loopback)
        return !std::exchange(grants.loopback, true);
    return grants.privateDomains.insert(registrableDomain(host)).second;
}

Verdict HostPolicy::judgeHost(const IpAddress &address, std::string_view country) const
{
    std::string text = address.toText();
    if (!m_addressMustMatch.accepts(text))
        return {Reason::AddressNotIncluded, std::move(text)};
    if (m_addressMustNotMatch.firstMatch(text))
        return {Reason::AddressExcluded, std::move(text)};
    const auto isOther = [country](std::string_view code) { return !ascii::equalsIgnoringCase(code, country); };
    if (m_profile.filterCountries && !country.empty() && !m_profile.countries.empty() &&
        std::ranges::all_of(m_profile.countries, isOther))
        return {Reason::Country, std::string(country)};
    return {};
}

Pace HostPolicy::paceFor(std::string_view site, AddressClass addressClass, Milliseconds crawlDelay) const
{
    const HostRules &rules = rulesOf(site);
    if (site == localSite)
        return {.parallel = localPace.parallel, .delay = Milliseconds(rules.delayMs.value_or(0))};
    Pace pace{int(rules.requestsPerHost.value_or(m_profile.requestsPerHost)),
              Milliseconds(rules.delayMs.value_or(m_profile.delayMs)), m_profile.latencyFactor};
    // A delay between requests means little if several go out together.
    if (crawlDelay > Milliseconds(0))
        pace = pace.strictestWith({.parallel = 1, .delay = crawlDelay});
    return addressClass == AddressClass::Public && !m_ownedSites.contains(site) ? pace.strictestWith(publicHostLimit)
                                                                                : pace;
}

const HostRules &HostPolicy::rulesOf(std::string_view site) const
{
    static const HostRules none;
    const auto own = m_rulesBySite.find(site);
    return own == m_rulesBySite.end() ? none : *own->second;
}

bool HostPolicy::renders(const Url &url) const
{
    return rulesOf(url.site()).renderer.value_or(m_profile.renderer) == Renderer::Chrome && url.isHttp();
}

bool needsBrowser(const Profile &profile)
{
    const auto renders = [](const auto &host) { return host.second.renderer == Renderer::Chrome; };
    return profile.cachePolicy != CachePolicy::CacheOnly &&
           (profile.renderer == Renderer::Chrome || std::ranges::any_of(profile.hosts, renders));
}

} // namespace cw
