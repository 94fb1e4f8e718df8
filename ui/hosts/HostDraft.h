#pragma once

#include "fetch/Secrets.h"
#include "profile/Profile.h"
#include "url/Url.h"

namespace cw {

/// One host as it stands in the dialog.
struct HostDraft {
    std::string name;
    HostRules rules;
    /// Typed here, and not yet saved.
    std::string password;

    /// The plan, with this as its only host.
    Profile alone(Profile plan) const;
    /// The plan's first start point that gets its login, or else the host's root.
    std::optional<Url> startPoint(const Profile &plan) const;
    /// The typed password, under each name by which a crawl will look for it.
    Secrets::Values secrets(const Profile &plan) const;
};

} // namespace cw
