#include "fetch/NetworkSetup.h"

#include "base/Ascii.h"
#include "base/Tr.h"

#include <QHostAddress>
#include <QStringList>

namespace cw {

namespace {

std::string firstSet(std::initializer_list<const char *> variables)
{
    for (const char *variable : variables) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return qgetenv(variable).toStdString();
    }
    return {};
}

/// `entry` is one of no_proxy.
bool isInRange(const IpAddress &address, std::string_view entry)
{
    if (!entry.contains('/'))
        return IpAddress::parse(entry) == address;
    const QString range = toQString(entry).remove('[').remove(']');
    return QHostAddress(toQString(address.toText())).isInSubnet(QHostAddress::parseSubnet(range));
}

std::string withRemoteDns(std::string proxy)
{
    if (ascii::startsWithIgnoringCase(proxy, "socks5://"))
        return proxy.replace(0, 6, "socks5h");
    return ascii::startsWithIgnoringCase(proxy, "socks4://") ? proxy.replace(0, 6, "socks4a") : proxy;
}

} // namespace

NetworkSetup NetworkSetup::fromEnvironment()
{
    // As in curl, HTTP_PROXY is not read: a CGI request can set it.
    return {.httpProxy = firstSet({"http_proxy", "all_proxy", "ALL_PROXY"}),
            .httpsProxy = firstSet({"https_proxy", "HTTPS_PROXY", "all_proxy", "ALL_PROXY"}),
            .noProxy = ascii::lowered(firstSet({"no_proxy", "NO_PROXY"})),
            .caFile = firstSet({"SSL_CERT_FILE"}),
            .countryFile = qEnvironmentVariable("CRAWLWRIGHT_COUNTRIES"),
            .secrets = std::make_shared<Secrets>(Secrets::Keychain::Used)};
}

std::string NetworkSetup::proxyFor(const Url &url, const std::optional<std::string> &chosen,
                                   std::span<const IpAddress> addresses) const
{
    std::string proxy = withRemoteDns(chosen.value_or(url.scheme() == "https" ? httpsProxy : httpProxy));
    if (!url.isHttp() && (url.scheme() != "ftp" || !ascii::startsWithIgnoringCase(proxy, "socks")))
        return {};
    constexpr ascii::ByteSet separators = ascii::whitespace.with(",");
    constexpr ascii::ByteSet wildcards("*.");
    const std::optional<IpAddress> literal = IpAddress::parse(url.host());
    std::string_view rest = noProxy;
    for (auto entry = ascii::takeWord(rest, separators); !entry.empty(); entry = ascii::takeWord(rest, separators)) {
        const std::string domain(ascii::trimmed(entry, wildcards));
        const auto isInEntry = [entry](const IpAddress &address) { return isInRange(address, entry); };
        if (entry == "*" || url.host() == domain || url.hostAndPort() == domain || url.host().ends_with('.' + domain) ||
            (literal && isInEntry(*literal)) || std::ranges::any_of(addresses, isInEntry))
            return {};
    }
    return proxy;
}

QString NetworkSetup::describeProxy(const std::optional<std::string> &chosen) const
{
    QStringList proxies;
    for (const std::string &proxy : {chosen.value_or(httpProxy), chosen.value_or(httpsProxy)}) {
        if (!proxy.empty())
            proxies << toQString(proxy.substr(proxy.rfind('@') + 1));
    }
    proxies.removeDuplicates();
    if (proxies.isEmpty())
        return {};
    return Tr::tr("Requests go through the proxy %1, except to loopback, overridden, no_proxy and smb hosts. For ftp "
                  "it must be a SOCKS proxy.")
        .arg(proxies.join(" / "));
}

} // namespace cw
