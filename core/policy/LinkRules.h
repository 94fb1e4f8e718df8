#pragma once

#include "parse/RobotsDirectives.h"
#include "policy/Arrival.h"
#include "policy/Scope.h"
#include "profile/PatternSet.h"

namespace cw {

/// The part of the policy that decides which URLs are queued.
class LinkRules
{
public:
    static constexpr int mostHops = 20;
    static constexpr int deepestSitemap = 6;

    /// The profile must outlive the rules.
    LinkRules(const Profile &profile, const Lines &workspaceExclusions, bool startsInFileTree);

    bool startsInFileTree() const { return m_startsInFileTree; }

    /// What all links of a page have in common; along() completes it for each.
    Arrival departureFrom(std::string_view pageUrl, const Arrival &page, const RobotsDirectives &robots) const;
    static Arrival along(const Link &link, const Arrival &page, const Arrival &departure);

    /// Lower is better: a start point, then a link that is followed, then one past the depth, then one that is not
    /// followed; within each, less depth.
    uint32_t rankOf(const Arrival &arrival) const;

    /// Queued, or why not. `acceptedOnHost` is how many URLs of this host name the crawl has accepted so far.
    Verdict judgeLink(const Url &url, const Arrival &arrival, const Scope &scope, int64_t acceptedOnHost) const;

    /// The patterns that exclude a URL. They also bind what a page asks for in the browser.
    Verdict judgePatterns(const Url &url) const;

private:
    bool wantsAsMedia(const Url &url, const Arrival &arrival) const;
    Verdict judgeProfilePatterns(const Url &url) const;
    Verdict judgeExclusions(const Url &url) const;
    Verdict judgeKind(const Url &url, const Arrival &arrival) const;
    Reason judgeFollowing(const Arrival &arrival) const;
    bool isTooDeep(const Arrival &arrival) const;

    const Profile &m_profile;
    const bool m_startsInFileTree;
    PatternSet m_workspaceExclusions;
    PatternSet m_mustMatch;
    PatternSet m_mustNotMatch;
    PatternSet m_originMustMatch;
    PatternSet m_originMustNotMatch;
    PatternSet m_depthExtension;
    StringMap<PatternSet> m_excludedBySite;
};

} // namespace cw
