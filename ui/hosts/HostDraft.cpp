#include "hosts/HostDraft.h"

#include "profile/Entries.h"
#include "profile/HostLogin.h"

namespace cw {

Profile HostDraft::alone(Profile plan) const
{
    plan.hosts = {{name, rules}};
    return plan;
}

std::optional<Url> HostDraft::startPoint(const Profile &plan) const
{
    const std::vector<std::string> origins = loginOriginsOf(plan, name);
    for (const Url &url : startUrlsOf(plan)) {
        if (std::ranges::contains(origins, url.origin()))
            return url;
    }
    return Url::parse(origins.front() + '/');
}

Secrets::Values HostDraft::secrets(const Profile &plan) const
{
    Secrets::Values values;
    if (password.empty() || !rules.passwordEnv.empty())
        return values;
    for (const std::string &origin : loginOriginsOf(plan, name))
        values[secretName(rules.user, origin)] = password;
    return values;
}

} // namespace cw
