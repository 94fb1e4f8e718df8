#pragma once

#include "base/Clock.h"
#include "base/Hash.h"
#include "policy/Verdict.h"
#include "profile/PatternSet.h"
#include "url/IpAddress.h"
#include "url/Url.h"

namespace cw {

/// The non-public places that a crawl's start points have opened to it.
struct AddressGrants {
    bool loopback = false;
    StringSet privateDomains;
};

/// How hard one host may be asked.
struct Pace {
    int parallel = 1;
    Milliseconds delay{0};
    double latencyFactor = 0;

    Pace strictestWith(const Pace &other) const;
};

/// The part of the policy that decides which hosts are asked, and how fast.
class HostPolicy
{
public:
    static constexpr Pace publicHostLimit{.parallel = 4, .delay = Milliseconds(100)};
    /// No server has to be spared.
    static constexpr Pace localPace{.parallel = 4};

    /// The profile must outlive this. `namedHosts` are those of the start points that the user gave.
    HostPolicy(const Profile &profile, StringSet namedHosts, StringSet ownedSites);

    std::optional<IpAddress> overrideFor(std::string_view host) const;

    /// The address rule: whether the crawl may connect to this host at an address of this class.
    bool allows(std::string_view host, AddressClass addressClass, const AddressGrants &grants) const;
    /// Widens the grants if this host is a start point's. Returns whether they changed.
    bool grantFrom(std::string_view host, AddressClass addressClass, AddressGrants &grants) const;

    /// The IP and country filters. `country` is empty if it is unknown.
    Verdict judgeHost(const IpAddress &address, std::string_view country) const;

    Pace paceFor(std::string_view site, AddressClass addressClass, Milliseconds crawlDelay = {}) const;

    const StringSet &ownedSites() const { return m_ownedSites; }
    /// Whether its HTML goes through the browser.
    bool renders(const Url &url) const;

private:
    const HostRules &rulesOf(std::string_view site) const;

    const Profile &m_profile;
    StringSet m_namedHosts;
    StringSet m_ownedSites;
    StringMap<IpAddress> m_overrides;
    StringMap<const HostRules *> m_rulesBySite;
    PatternSet m_addressMustMatch;
    PatternSet m_addressMustNotMatch;
};

bool needsBrowser(const Profile &profile);

} // namespace cw
