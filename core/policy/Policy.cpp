#include "policy/Policy.h"

#include "base/Ascii.h"
#include "policy/Extensions.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/Option.h"

#include <ranges>

namespace cw {

namespace {

std::vector<std::string> ownedEntries(const Lines &lines)
{
    return std::ranges::to<std::vector<std::string>>(entriesOf(lines));
}

ParseOptions parseOptionsOf(const Profile &profile, const Identity &identity)
{
    const bool labelsMedia = profile.indexMedia && profile.indexText;
    ParseOptions options{.text = profile.indexText,
                         .anchorText = profile.checkExternalLinks || profile.checkResources || labelsMedia,
                         .mediaLabels = labelsMedia,
                         .marksActions =
                             profile.holdActions && std::ranges::any_of(profile.hosts | std::views::values, hasLogin),
                         .agentToken = identity.robotsToken,
                         .mainTextOnly = profile.mainTextOnly,
                         .ignoresByDefault = profile.valency == Valency::Ignore,
                         .valencySwitches = ownedEntries(profile.valencySwitches),
                         .minutesToUtc = std::chrono::minutes(profile.timezoneOffset)};
    for (const std::string_view line : entriesOf(profile.vocabularies))
        options.vocabularies.push_back(*parseVocabulary(line));
    return options;
}

bool looksLikeSitemap(const Url &url)
{
    const std::string address = ascii::lowered(url.pathAndQuery());
    return ascii::hasWord("xml gz txt rss atom rdf", extensionOf(url.path())) || address.contains("sitemap") ||
           address.contains("feed");
}

/// A robots.txt that is queued as a sitemap stands for the sitemaps that it names.
StartPoint sitemapsOf(const Url &site)
{
    return {Url::parse("/robots.txt", &site).value_or(site), {.kind = LinkKind::Sitemap, .role = Role::Source}};
}

std::vector<StartPoint> startPointsOf(const Profile &profile, const Surroundings &surroundings)
{
    constexpr Arrival typedSitemap{.kind = LinkKind::Sitemap, .role = Role::Start};
    std::vector<StartPoint> points;
    points.reserve(surroundings.listed.size());
    for (const Url &url : surroundings.listed)
        points.push_back({url, {.role = Role::Listed}});
    if (hasTypedSitemap(profile)) {
        points.push_back({*sitemapUrlOf(profile), typedSitemap});
    } else if (profile.mode != StartMode::File) {
        for (const Url &url : startUrlsOf(profile)) {
            if (profile.mode != StartMode::Sitemap)
                points.push_back({url, {.role = Role::Start}});
            if (profile.mode == StartMode::Sitemap && looksLikeSitemap(url))
                points.push_back({url, typedSitemap});
            else if (profile.mode == StartMode::Sitemap ||
                     (profile.mode == StartMode::Urls && profile.useSitemaps && url.isHttp()))
                points.push_back(sitemapsOf(url));
        }
    }
    return points;
}

StringSet hostsOf(const std::vector<StartPoint> &points)
{
    StringSet hosts;
    for (const StartPoint &point : points) {
        if (!hosts.contains(point.url.host()))
            hosts.emplace(point.url.host());
    }
    return hosts;
}

} // namespace

Policy::Policy(Profile profile, const Surroundings &surroundings)
    : m_profile(std::move(profile)), m_identity(identityOf(m_profile)),
      m_parseOptions(parseOptionsOf(m_profile, m_identity)),
      m_normaliser(ownedEntries(m_profile.strippedParameters), m_profile.sortParameters),
      m_startPoints(startPointsOf(m_profile, surroundings)),
      m_links(m_profile, surroundings.workspaceExclusions,
              std::ranges::any_of(m_startPoints, &Url::isFileTree, &StartPoint::url)),
      m_hosts(m_profile, hostsOf(m_startPoints), surroundings.ownedSites), m_logins(m_profile, surroundings.listed),
      m_index(m_profile, m_normaliser)
{
}

Scope Policy::initialScope() const
{
    Scope scope(m_profile.range);
    std::string storage;
    const auto add = [&](const Url &start) {
        // Only loading it tells whether such a path is a file or a folder. A wide range needs no start.
        if (start.isFileTree() ? !start.path().ends_with('/') : m_profile.range == Range::Wide)
            return;
        if (const auto url = Url::parse(m_normaliser.normalise(start.locator(), storage)))
            scope.addStart(*url);
    };
    // A link list's range lies around its links, which are not known yet.
    const bool hasTypedRange = m_profile.mode == StartMode::Urls || m_profile.mode == StartMode::Sitemap;
    const std::vector<Url> typed = hasTypedRange ? startUrlsOf(m_profile) : std::vector<Url>();
    for (const Url &url : typed)
        add(url);
    if (typed.empty() && m_profile.mode != StartMode::LinkList) {
        for (const StartPoint &point : m_startPoints)
            add(point.url);
    }
    return scope;
}

Verdict Policy::judgeRequest(const Url &url, const Arrival &arrival, const RobotsRules &robots) const
{
    Verdict verdict = judgeRobots(url, robots);
    return verdict.reason == Reason::Queued && arrival.role != Role::Start &&
                   m_logins.isHeldAction(url, arrival.isAction)
               ? Verdict{Reason::Action}
               : verdict;
}

Verdict Policy::judgeRobots(const Url &url, const RobotsRules &rules)
{
    if (const RobotsRules::Rule *rule = rules.barringRule(url.pathAndQuery()))
        return {Reason::Robots, rule->describe()};
    return {};
}

std::optional<Verdict> Policy::judgeResponse(int status, const ContentType &type, Format format)
{
    if (!isSuccess(status))
        return Verdict{Reason::HttpStatus, std::to_string(status)};
    if (format == Format::Unsupported)
        return Verdict{Reason::UnsupportedType, type.mediaType.empty() ? "application/octet-stream" : type.mediaType};
    return std::nullopt;
}

Milliseconds durationOf(int64_t count, AgeUnit unit)
{
    constexpr int64_t day = 1440;
    constexpr int64_t minutes[] = {1, 60, day, 30 * day, 365 * day};
    return std::chrono::minutes(count * minutes[size_t(unit)]);
}

} // namespace cw
