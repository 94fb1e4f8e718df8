#pragma once

#include "engine/Task.h"
#include "fetch/NetworkSetup.h"

namespace cw {

/// How a crawl reaches one origin, after the address rule.
struct Route {
    /// Set if it may not.
    std::optional<Verdict> refusal;
    /// Set if the IP or country filter bars the host. That does not bind start points, so the route is usable.
    std::optional<Verdict> filtered;
    /// The allowed ones, in the order to try. Empty behind a proxy.
    std::vector<IpAddress> addresses;
    std::string proxy;
    AddressClass addressClass = AddressClass::Public;
    /// Whether choosing it widened the grants.
    bool granted = false;
};

Route chooseRoute(const Url &url, const Lookup &lookup, const Run &run, const NetworkSetup &setup,
                  AddressGrants &grants);

} // namespace cw
