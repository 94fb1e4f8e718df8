#pragma once

#include "fetch/Load.h"
#include "fetch/Redis.h"
#include "fetch/Secrets.h"
#include "policy/Policy.h"
#include "profile/WorkspaceSettings.h"

namespace cw {

/// What a run needs to reach its sites, beyond its profile. It holds secrets, and is never stored.
struct Access {
    /// Nothing for the environment's; empty for none.
    std::optional<std::string> proxy;
    std::string companyCaFile;
    /// By site name.
    StringMap<std::string> pinnedKeys;
    /// Empty unless the profile renders pages.
    QString browser;
    /// By the origin of their LoginRules::Home.
    StringMap<Login> logins;
    /// Set if pages go to remote workers.
    std::optional<RedisAddress> redis;
    /// What names the workspace there.
    std::string office;

    /// Fails, with advice, if a password, file or browser is missing.
    static Result<Access> gather(const Policy &policy, const WorkspaceSettings &settings, const Secrets &secrets);

    /// Only what the workspace's settings give: the proxy and the trust.
    static Result<Access> gather(const WorkspaceSettings &settings, const Secrets &secrets);

    /// Adds the login and the trust that the job's URL has.
    void equip(LoadJob &job, const Url &url, const Policy &policy) const;
    void addTrust(LoadJob &job, const Url &url) const;

    bool operator==(const Access &) const = default;
};

} // namespace cw
