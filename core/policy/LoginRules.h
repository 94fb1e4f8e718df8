#pragma once

#include "base/Hash.h"
#include "profile/PatternSet.h"
#include "url/Url.h"

namespace cw {

/// The part of the policy that decides where a login is sent, and what is too dangerous to load with it.
class LoginRules
{
public:
    /// An origin that is sent a host's login or extra headers.
    struct Home {
        std::string origin;
        const HostRules *rules;
    };

    /// The profile must outlive the rules.
    LoginRules(const Profile &profile, const std::vector<Url> &listed);

    const std::vector<Home> &homes() const { return m_homes; }
    /// Null if the URL is sent nothing. A login for http also serves the same host's https, never the reverse.
    const Home *homeOf(const Url &url) const;
    bool isLoggedInAt(const Url &url) const;

    /// Whether holdActions keeps the URL from being requested.
    bool isHeldAction(const Url &url, bool isMarkedByLink = false) const;
    /// Null if the URL's host has no loggedOutPattern.
    const PatternSet *loggedOutPatternFor(const Url &url) const;

private:
    const bool m_holdsActions;
    std::vector<Home> m_homes;
    StringMap<size_t> m_homesByOrigin;
    StringMap<PatternSet> m_loggedOutBySite;
};

} // namespace cw
