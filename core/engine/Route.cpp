#include "engine/Route.h"

#include "url/Host.h"

namespace cw {

namespace {

/// Keeps the addresses that pass, if any does.
void applyFilters(const Run &run, const Lookup &lookup, Route &route)
{
    const auto judge = [&run](const IpAddress &address) {
        return run.policy.hosts().judgeHost(address, run.countries ? run.countries->codeOf(address) : "");
    };
    const auto fails = [&judge](const IpAddress &address) { return judge(address).reason != Reason::Queued; };
    const std::vector<IpAddress> &candidates = route.addresses.empty() ? lookup.addresses : route.addresses;
    if (std::ranges::all_of(candidates, fails))
        route.filtered = judge(candidates.front());
    else
        std::erase_if(route.addresses, fails);
}

} // namespace

Route chooseRoute(const Url &url, const Lookup &lookup, const Run &run, const NetworkSetup &setup,
                  AddressGrants &grants)
{
    const HostPolicy &policy = run.policy.hosts();
    const std::string_view host = url.host();
    Route route{.proxy = policy.overrideFor(host) ? "" : setup.proxyFor(url, run.access.proxy, lookup.addresses)};
    const auto allows = [&](AddressClass addressClass) {
        route.granted |= policy.grantFrom(host, addressClass, grants);
        return policy.allows(host, addressClass, grants);
    };

    if (lookup.addresses.empty()) {
        // Behind some proxies only the proxy can look names up, so the name is all there is to judge.
        route.addressClass = hasPublicSuffix(host) ? AddressClass::Public : AddressClass::Private;
        if (route.proxy.empty())
            route.refusal = {Reason::LookupFailed, lookup.error};
        else if (!allows(route.addressClass))
            route.refusal = {Reason::PrivateAddress, std::string(host)};
        return route;
    }

    std::optional<IpAddress> barred;
    for (const IpAddress &address : lookup.addresses) {
        const AddressClass addressClass = setup.classify(address);
        if (!allows(addressClass)) {
            barred = address;
            continue;
        }
        if (route.addresses.empty() || addressClass == AddressClass::Public)
            route.addressClass = addressClass;
        route.addresses.push_back(address);
    }
    applyFilters(run, lookup, route);
    if (route.addressClass == AddressClass::Loopback)
        route.proxy.clear();
    // A proxy picks among the addresses itself, so all of them must be allowed.
    if (!route.proxy.empty())
        route.addresses.clear();
    if (barred && route.addresses.empty())
        route.refusal = {Reason::PrivateAddress, barred->toHost()};
    return route;
}

} // namespace cw
