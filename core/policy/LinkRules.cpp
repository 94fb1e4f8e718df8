#include "policy/LinkRules.h"

#include "base/Ascii.h"
#include "policy/Extensions.h"
#include "profile/Entries.h"

namespace cw {

namespace {

bool hasParameters(const Url &url)
{
    const size_t semicolon = url.path().find(';');
    return !url.query().empty() || url.path().find('=', semicolon) != std::string_view::npos;
}

bool isEmbedded(LinkKind kind)
{
    return kind == LinkKind::Media || kind == LinkKind::Resource;
}

} // namespace

LinkRules::LinkRules(const Profile &profile, const Lines &workspaceExclusions, bool startsInFileTree)
    : m_profile(profile), m_startsInFileTree(startsInFileTree), m_workspaceExclusions(workspaceExclusions),
      m_mustMatch(profile.mustMatch), m_mustNotMatch(profile.mustNotMatch), m_originMustMatch(profile.originMustMatch),
      m_originMustNotMatch(profile.originMustNotMatch), m_depthExtension(profile.depthExtension)
{
    for (const auto &[host, rules] : profile.hosts)
        m_excludedBySite.emplace(siteOfTypedHost(host), PatternSet(rules.doNotFollow));
}

Arrival LinkRules::departureFrom(std::string_view pageUrl, const Arrival &page, const RobotsDirectives &robots) const
{
    if (page.kind == LinkKind::Sitemap)
        return {};
    if (page.role == Role::Start && m_profile.mode == StartMode::LinkList)
        return {.role = Role::Listed};
    return {.depth = page.depth + 1,
            .nofollow = robots.nofollow,
            .ignoresDepth = m_depthExtension.firstMatch(pageUrl).has_value(),
            .originBar = !m_originMustMatch.accepts(pageUrl)        ? Reason::OriginNotIncluded
                         : m_originMustNotMatch.firstMatch(pageUrl) ? Reason::OriginExcluded
                                                                    : Reason::Queued};
}

Arrival LinkRules::along(const Link &link, const Arrival &page, const Arrival &departure)
{
    if (link.kind == LinkKind::Sitemap)
        return {.kind = link.kind, .role = Role::Source, .hops = page.hops + 1};
    if (link.kind == LinkKind::Redirect) {
        // An image that has moved is still an image, and a sitemap a sitemap.
        const bool isSitemap = page.kind == LinkKind::Sitemap;
        return {.depth = page.depth,
                .kind = isSitemap || isEmbedded(page.kind) ? page.kind : link.kind,
                .role = isSitemap ? page.role : Role::Link,
                .hops = page.hops + 1,
                .ignoresDepth = page.ignoresDepth};
    }
    Arrival arrival = departure;
    arrival.kind = link.kind;
    arrival.nofollow = link.kind == LinkKind::Anchor && (link.nofollow || departure.nofollow);
    arrival.isInIgnoredPart = link.isInIgnoredPart;
    arrival.isAction = link.isAction;
    if (link.kind != LinkKind::Anchor)
        arrival.role = Role::Link;
    // An endless chain of canonical links must still run out of depth.
    if (link.kind == LinkKind::Canonical && page.hops < mostHops) {
        arrival.depth = page.depth;
        arrival.hops = page.hops + 1;
        arrival.ignoresDepth |= page.ignoresDepth;
    }
    return arrival;
}

uint32_t LinkRules::rankOf(const Arrival &arrival) const
{
    if (arrival.role == Role::Start || arrival.kind == LinkKind::Sitemap)
        return arrival.role == Role::Start ? 0 : 1;
    const uint32_t tier = judgeFollowing(arrival) != Reason::Queued ? 3
                          : isEmbedded(arrival.kind)                ? 2
                                                                    : isTooDeep(arrival);
    return (tier << 29) + (arrival.role == Role::Listed ? 2 : 3) + uint32_t(arrival.depth);
}

Verdict LinkRules::judgeLink(const Url &url, const Arrival &arrival, const Scope &scope, int64_t acceptedOnHost) const
{
    if (!url.isHttp() && (!m_startsInFileTree || !url.isFileTree() || arrival.originBar == Reason::UnsupportedScheme))
        return {Reason::UnsupportedScheme, std::string(url.scheme())};
    if (url.href().size() > longestUrl)
        return {Reason::UrlTooLong, std::to_string(longestUrl)};
    const bool isSitemap = arrival.kind == LinkKind::Sitemap;
    if (arrival.role == Role::Start)
        return {isSitemap ? Reason::QueuedSitemap : Reason::Queued};
    if (const auto pattern = m_workspaceExclusions.firstMatch(url.href()))
        return {Reason::WorkspaceExcluded, std::string(*pattern)};
    if (url.isFileTree() && arrival.role != Role::Listed && !scope.contains(url))
        return {Reason::OutOfRange};
    if (isSitemap)
        return {arrival.hops > deepestSitemap ? Reason::TooDeep : Reason::QueuedSitemap};

    Verdict wanted = judgeKind(url, arrival);
    const bool isCheck = wanted.reason == Reason::QueuedCheck;
    if (arrival.role != Role::Listed && !scope.contains(url)) {
        const bool isFile = isEmbedded(arrival.kind) || unwantedExtension(url.path());
        const bool isChecked = (isFile && isCheck) || (m_profile.checkExternalLinks && !isEmbedded(arrival.kind));
        if (!isChecked)
            return {Reason::OutOfRange};
        wanted = {Reason::QueuedCheck};
    } else if (!isCheck && !m_mustMatch.accepts(url.href())) {
        return {Reason::NotIncluded};
    }
    if (Verdict excluded = judgeExclusions(url); excluded.reason != Reason::Queued)
        return excluded;
    if (wanted.outcome() != Outcome::Queued)
        return wanted;
    if (const Reason reason = judgeFollowing(arrival); reason != Reason::Queued)
        return {reason};
    // The links of the deepest pages are checked too.
    if (wanted.reason == Reason::QueuedCheck)
        return wanted;
    // The media of the deepest pages belong to them.
    if (isTooDeep(arrival) && (!wantsAsMedia(url, arrival) || isTooDeep({.depth = arrival.depth - 1})))
        return {Reason::TooDeep};
    if (m_profile.filterHostsByDepth && arrival.depth > m_profile.hostDepth && acceptedOnHost == 0)
        return {Reason::NewHost};
    if (m_profile.capHosts && m_profile.maxPagesPerHost > 0 && acceptedOnHost >= m_profile.maxPagesPerHost)
        return {Reason::HostCap};
    return wanted;
}

Verdict LinkRules::judgePatterns(const Url &url) const
{
    if (const auto pattern = m_workspaceExclusions.firstMatch(url.href()))
        return {Reason::WorkspaceExcluded, std::string(*pattern)};
    return judgeProfilePatterns(url);
}

Verdict LinkRules::judgeProfilePatterns(const Url &url) const
{
    if (const auto pattern = m_mustNotMatch.firstMatch(url.href()))
        return {Reason::Excluded, std::string(*pattern)};
    if (const auto site = m_excludedBySite.find(url.site()); site != m_excludedBySite.end()) {
        if (const auto pattern = site->second.firstMatch(url.href()))
            return {Reason::HostExcluded, std::string(*pattern)};
    }
    return {};
}

Verdict LinkRules::judgeExclusions(const Url &url) const
{
    if (Verdict excluded = judgeProfilePatterns(url); excluded.reason != Reason::Queued)
        return excluded;
    if (!m_profile.allowQueries && hasParameters(url))
        return {Reason::HasQuery};
    const int64_t limit = m_profile.maxQueryParameters;
    if (limit > 0 && std::ranges::count(url.query(), '&') >= limit)
        return {Reason::TooManyParameters, std::to_string(limit)};
    return {};
}

/// What the link's element and the URL's extension say that it is good for.
Verdict LinkRules::judgeKind(const Url &url, const Arrival &arrival) const
{
    if (wantsAsMedia(url, arrival))
        return {};
    if (m_profile.contentTypes == ContentTypes::Html && !m_profile.alwaysCheckMediaType &&
        isDocumentExtension(extensionOf(url.path()))) {
        if (m_profile.checkResources)
            return {Reason::QueuedCheck};
        return {Reason::DocumentsOff, ascii::lowered(extensionOf(url.path()))};
    }
    auto extension = unwantedExtension(url.path());
    if (!isEmbedded(arrival.kind)) {
        if (!extension || m_profile.alwaysCheckMediaType)
            return {};
        if (m_profile.indexUnparsableByUrl && m_profile.indexText && !m_profile.checkResources)
            return {Reason::QueuedByUrl};
    }
    if (m_profile.checkResources)
        return {Reason::QueuedCheck};
    return extension ? Verdict{Reason::Extension, std::move(*extension)} : Verdict{Reason::Embedded};
}

bool LinkRules::wantsAsMedia(const Url &url, const Arrival &arrival) const
{
    if (!m_profile.indexMedia || !m_profile.indexText || arrival.kind == LinkKind::Resource)
        return false;
    return isMediaExtension(extensionOf(url.path())) ||
           (arrival.kind == LinkKind::Media && !unwantedExtension(url.path()));
}

Reason LinkRules::judgeFollowing(const Arrival &arrival) const
{
    if (arrival.kind == LinkKind::Frame && !m_profile.followFrames)
        return Reason::FramesOff;
    if (arrival.nofollow && m_profile.obeyNofollow)
        return Reason::Nofollow;
    if (arrival.isInIgnoredPart && !m_profile.ignoredTextKeepsLinks)
        return Reason::IgnoredPart;
    return arrival.originBar;
}

bool LinkRules::isTooDeep(const Arrival &arrival) const
{
    return !arrival.ignoresDepth && arrival.depth > (m_profile.mode == StartMode::Sitemap ? 0 : m_profile.maxDepth);
}

} // namespace cw
