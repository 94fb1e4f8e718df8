#pragma once

#include "parse/RobotsRules.h"
#include "policy/HostPolicy.h"
#include "policy/IndexRules.h"
#include "policy/LinkRules.h"
#include "policy/LoginRules.h"
#include "profile/Identity.h"

namespace cw {

/// What a crawl takes from files beside its profile.
struct Surroundings {
    Lines workspaceExclusions;
    /// The start points of file mode, and those that were added to a crawl from a file or sitemap.
    std::vector<Url> listed;
    /// The sites that the user has proven to own.
    StringSet ownedSites;
};

struct StartPoint {
    Url url;
    Arrival arrival;
};

/// Every decision that a profile makes. Pure: no I/O and no clock, so whoever asks gets the engine's own answer.
/// Thread-safe.
class Policy
{
public:
    /// The profile must have passed validate().
    explicit Policy(Profile profile, const Surroundings &surroundings = {});
    Policy(const Policy &) = delete;
    Policy &operator=(const Policy &) = delete;

    const Profile &profile() const { return m_profile; }
    const Identity &identity() const { return m_identity; }
    const ParseOptions &parseOptions() const { return m_parseOptions; }
    const Normaliser &normaliser() const { return m_normaliser; }
    const std::vector<StartPoint> &startPoints() const { return m_startPoints; }
    /// The range around the start points, before any has moved.
    Scope initialScope() const;

    const LinkRules &links() const { return m_links; }
    const HostPolicy &hosts() const { return m_hosts; }
    const LoginRules &logins() const { return m_logins; }
    const IndexRules &index() const { return m_index; }

    /// Queued, or what keeps a queued URL from being requested.
    Verdict judgeRequest(const Url &url, const Arrival &arrival, const RobotsRules &robots) const;
    static Verdict judgeRobots(const Url &url, const RobotsRules &rules);
    /// Nothing if the response is a page to parse.
    static std::optional<Verdict> judgeResponse(int status, const ContentType &type, Format format);

private:
    const Profile m_profile;
    const Identity m_identity;
    const ParseOptions m_parseOptions;
    const Normaliser m_normaliser;
    const std::vector<StartPoint> m_startPoints;
    const LinkRules m_links;
    const HostPolicy m_hosts;
    const LoginRules m_logins;
    const IndexRules m_index;
};

Milliseconds durationOf(int64_t count, AgeUnit unit);

inline bool isSuccess(int status)
{
    return status >= 200 && status < 300;
}

inline bool isRedirect(int status)
{
    return status >= 300 && status < 400 && status != 304;
}

inline bool isPermanentRedirect(int status)
{
    return status == 301 || status == 308;
}

inline bool isGone(int status)
{
    return status == 404 || status == 410;
}

} // namespace cw
