#include "engine/Ownership.h"

#include "base/Tr.h"
#include "policy/Policy.h"
#include "profile/HostLogin.h"
#include "profile/WorkspaceSettings.h"

#include <QUuid>

namespace cw {

Result<OwnershipClaim> claimOwnership(const Workspace &workspace, const Url &site)
{
    if (!site.isHttp())
        return Error::badInput(Tr::tr("Ownership is proven over http or https."));
    if (const Status created = workspace.create(); !created)
        return created.error();
    Result<WorkspaceSettings> settings = WorkspaceSettings::read(workspace.folder());
    if (!settings)
        return settings.error();
    WorkspaceSettings::Ownership &stored = settings->ownership[std::string(site.site())];
    const bool isNew = stored.token.isEmpty();
    if (isNew) {
        stored = {"crawlwright-" + QUuid::createUuid().toString(QUuid::Id128)};
        if (const Status saved = settings->save(workspace.folder()); !saved)
            return saved.error();
    }
    return OwnershipClaim{Url::parse(std::string("/") + OwnershipClaim::fileName, &site).value_or(site), stored.token,
                          isNew, stored.isProven};
}

Status proveOwnership(const Workspace &workspace, const Url &site, const Profile &profile, const NetworkSetup &setup,
                      const std::stop_token &stopToken)
{
    const Result<OwnershipClaim> claim = claimOwnership(workspace, site);
    if (!claim)
        return claim.error();
    // Neither a host override nor a redirect is followed, because either could lead to a server of the user's own.
    Profile asking{.startUrls = profile.startUrls};
    if (const auto own = profile.hosts.find(hostKeyFor(profile, site)); own != profile.hosts.end())
        asking.hosts.insert(*own).first->second.renderer.reset();
    const auto probes = probe({asking, {claim->url}, false, workspace.folder()}, setup, stopToken);
    if (!probes)
        return probes.error();
    const Probe &found = probes->front();
    const bool isProven = isSuccess(found.status) && toQString(found.page.text).trimmed() == claim->token;

    Result<WorkspaceSettings> settings = WorkspaceSettings::read(workspace.folder());
    if (!settings)
        return settings.error();
    if (isSuccess(found.status) || isGone(found.status))
        settings->ownership[std::string(site.site())].isProven = isProven;
    if (Status saved = settings->save(workspace.folder()); !saved || isProven)
        return saved;
    const bool wasRead = isSuccess(found.status) && found.verdict.reason != Reason::UnsupportedType;
    return Error{Tr::tr("%1 does not prove ownership. %2")
                     .arg(toQString(claim->url.href()),
                          wasRead ? Tr::tr("It holds something other than the token.") : found.verdict.message())};
}

} // namespace cw
