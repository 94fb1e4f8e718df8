#pragma once

#include "base/Clock.h"
#include "fetch/Resolver.h"
#include "fetch/Secrets.h"
#include "url/Url.h"

#include <QString>

#include <span>

namespace cw {

/// How this machine reaches the web.
struct NetworkSetup {
    std::string httpProxy;
    std::string httpsProxy;
    /// Domains, addresses and CIDR ranges that are reached directly, separated by commas; "*" for all.
    std::string noProxy;
    /// Replaces the system's trusted certificates.
    std::string caFile;
    /// Replaces the system's country database.
    QString countryFile;

    /// How long a robots.txt is trusted. RFC 9309, section 2.4.
    Milliseconds robotsLifetime = std::chrono::hours(24);
    /// How long a crawl waits for a lost network, before it holds its hosts.
    Milliseconds longestOutage = std::chrono::hours(12);

    Resolver::LookUp lookUp = lookUpInSystem;
    std::function<AddressClass(const IpAddress &)> classify = &IpAddress::classify;

    std::shared_ptr<Secrets> secrets = std::make_shared<Secrets>(Secrets::Keychain::Unused);

    /// Reads http_proxy, https_proxy, all_proxy, no_proxy, SSL_CERT_FILE and CRAWLWRIGHT_COUNTRIES, and uses the
    /// system's keychain.
    static NetworkSetup fromEnvironment();

    /// Empty if the URL's host is reached directly. `chosen` replaces the proxies above. `addresses` are the
    /// host's, if they are known. A SOCKS proxy is returned in the form in which it resolves names itself.
    std::string proxyFor(const Url &url, const std::optional<std::string> &chosen,
                         std::span<const IpAddress> addresses = {}) const;
    /// A sentence that names the proxies without their passwords; empty if there are none.
    QString describeProxy(const std::optional<std::string> &chosen) const;
};

} // namespace cw
