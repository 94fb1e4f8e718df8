#include "policy/LoginRules.h"

#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "url/Percent.h"

#include <re2/re2.h>

namespace cw {

namespace {

bool looksLikeAction(const Url &url)
{
    // The verb with at most one word on either side, so that an article on how to delete a file is none.
    static const RE2 verb(
        R"((?i)[/?&=;:]([a-z]+[-_.]|user|do|confirm)?)"
        R"((log[-_]?(out|off|in)|sign[-_]?(out|off|in)|abmelden|deconnexion|delete|destroy|remove|unsubscribe|deactivate|revoke|purge|trash|cancel))"
        R"((user|account|item|post|file|order|entry|record|page|comment|message|all|[-_][a-z]+|(?-i:[A-Z][A-Za-z]*))?(\.(php|aspx?|jspx?|do|action|cgi|cfm))?([/?&=;]|$))",
        RE2::Latin1);
    static const RE2 signOutPage(R"((?i)/(log|sign)[-_]?(out|off|in)\.html?(\?|$))", RE2::Latin1);
    static const RE2 token(
        R"((?i)[?&;]([\w-]*(csrf|xsrf|nonce)[\w-]*|sesskey|_?token|(atl|authenticity|form|security)_?token|form_key|__RequestVerificationToken)=)",
        RE2::Latin1);
    const std::string target = percent::decoded(url.pathAndQuery());
    return RE2::PartialMatch(target, verb) || RE2::PartialMatch(target, signOutPage) ||
           RE2::PartialMatch(target, token);
}

} // namespace

LoginRules::LoginRules(const Profile &profile, const std::vector<Url> &listed) : m_holdsActions(profile.holdActions)
{
    for (const auto &[host, rules] : profile.hosts) {
        if (!rules.loggedOutPattern.empty())
            m_loggedOutBySite.emplace(siteOfTypedHost(host), PatternSet(rules.loggedOutPattern));
        if (!hasLogin(rules) && rules.headers.empty())
            continue;
        for (std::string &origin : loginOriginsOf(profile, host, listed)) {
            m_homesByOrigin.emplace(origin, m_homes.size());
            if (const auto url = Url::parse(origin); url && url->scheme() == "http")
                m_homesByOrigin.emplace("https://" + std::string(url->host()), m_homes.size());
            m_homes.push_back({std::move(origin), &rules});
        }
    }
}

const LoginRules::Home *LoginRules::homeOf(const Url &url) const
{
    const auto found = m_homes.empty() ? m_homesByOrigin.end() : m_homesByOrigin.find(url.origin());
    return found == m_homesByOrigin.end() ? nullptr : &m_homes[found->second];
}

bool LoginRules::isLoggedInAt(const Url &url) const
{
    const Home *const home = homeOf(url);
    return home && hasLogin(*home->rules);
}

bool LoginRules::isHeldAction(const Url &url, bool isMarkedByLink) const
{
    return m_holdsActions && isLoggedInAt(url) && url.isHttp() && (isMarkedByLink || looksLikeAction(url));
}

const PatternSet *LoginRules::loggedOutPatternFor(const Url &url) const
{
    const auto found = m_loggedOutBySite.find(url.site());
    return found == m_loggedOutBySite.end() ? nullptr : &found->second;
}

} // namespace cw
