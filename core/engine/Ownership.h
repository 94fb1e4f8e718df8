#pragma once

#include "engine/Prober.h"
#include "store/Workspace.h"

#include <stop_token>

namespace cw {

/// The file by which a user proves that a site is theirs, which lifts the speed limit for public hosts.
struct OwnershipClaim {
    /// Where the file must be served.
    Url url;
    /// Its content. It is not in the file's name, so a server that echoes every address proves nothing.
    QString token;
    bool isNew = false;
    bool isProven = false;

    static constexpr const char *fileName = "crawlwright-verification.txt";
};

/// The workspace's claim on the URL's host; a new one if it has none.
Result<OwnershipClaim> claimOwnership(const Workspace &workspace, const Url &site);

/// Requests the file, with the profile's logins, and records the answer. A definite no withdraws an earlier proof.
Status proveOwnership(const Workspace &workspace, const Url &site, const Profile &profile, const NetworkSetup &setup,
                      const std::stop_token &stopToken = {});

} // namespace cw
