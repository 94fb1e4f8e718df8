#include "engine/SettingChanges.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "fetch/Certificates.h"
#include "fetch/DevTools.h"
#include "fetch/Redis.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "url/Endpoint.h"
#include "url/Percent.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cw {

namespace {

/// Not a Url, which would drop port 80, where libcurl assumes 1080.
struct Proxy {
    std::string scheme;
    std::string user;
    std::string password;
    std::string hostAndPort;

    static std::optional<Proxy> parse(const QString &text)
    {
        static const QRegularExpression form(
            R"(^((?:https?|socks4a?|socks5h?)://)?(?:([^:@/]+)(?::(.*))?@)?((?:[\w.-]+|\[[\da-f:.]+\]):\d{1,5})/?$)",
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch parts = form.match(text);
        if (!parts.hasMatch())
            return std::nullopt;
        return Proxy{parts.hasCaptured(1) ? parts.captured(1).toLower().toStdString() : "http://",
                     parts.captured(2).toStdString(), percent::decoded(parts.captured(3).toStdString()),
                     parts.captured(4).toStdString()};
    }

    std::string nameOfSecret() const { return secretName(user, "proxy " + hostAndPort); }
};

Result<QString> changeProxy(WorkspaceSettings &settings, const QString &typed, Secrets &secrets)
{
    if (typed.isEmpty() || typed.toLower() == WorkspaceSettings::noProxy) {
        settings.proxy = typed.toLower();
        return QString();
    }
    const std::optional<Proxy> proxy = Proxy::parse(typed);
    if (!proxy)
        return Error::badInput(Tr::tr("A proxy is a host and a port, such as http://proxy.example.org:3128 or "
                                      "socks5://localhost:1080, or the word none."));
    settings.proxy = toQString(proxy->scheme + (proxy->user.empty() ? "" : proxy->user + '@') + proxy->hostAndPort);
    return proxy->password.empty() ? QString() : keepPassword(secrets, proxy->nameOfSecret(), proxy->password).note;
}

Result<QString> changeRedis(WorkspaceSettings &settings, const QString &typed, Secrets &secrets)
{
    const Result<RedisAddress> address = typed.isEmpty() ? RedisAddress() : RedisAddress::parse(typed);
    if (!address)
        return address.error();
    settings.redis = typed.isEmpty() ? typed : address->toUrl();
    return address->password.empty() ? QString()
                                     : keepPassword(secrets, settings.redis.toStdString(), address->password).note;
}

Status changeApi(WorkspaceSettings &settings, const QString &key, const QString &typed)
{
    static const QRegularExpression separators("[ ,]+");
    if (key == "apinames") {
        settings.apiNames = typed.toLower().split(separators, Qt::SkipEmptyParts);
    } else if (key == "apifiles") {
        settings.apiReadsFiles = ascii::hasWord("on true 1", typed.toStdString());
        if (!settings.apiReadsFiles && !typed.isEmpty() && !ascii::hasWord("off false 0", typed.toStdString()))
            return Error::badInput(Tr::tr("\"%1\" is neither on nor off.").arg(typed));
    } else if (typed.isEmpty() || typed.toLower() == "off") {
        settings.api.clear();
    } else if (const Result<Endpoint> endpoint = Endpoint::parse(typed)) {
        settings.api = endpoint->toText();
    } else {
        return endpoint.error();
    }
    return {};
}

Result<QString> changeSetting(WorkspaceSettings &settings, const QString &name, const QString &value, Secrets &secrets)
{
    const QString typed = value.trimmed();
    const QString path = typed.isEmpty() ? typed : QFileInfo(typed).absoluteFilePath();
    const QString key = name.trimmed().toLower();
    if (key == "proxy")
        return changeProxy(settings, typed, secrets);
    if (key == "redis")
        return changeRedis(settings, typed, secrets);
    if (key == "api" || key == "apinames" || key == "apifiles") {
        const Status changed = changeApi(settings, key, typed);
        return changed ? Result<QString>() : changed.error();
    }
    if (key == "cafile") {
        if (const Status valid = path.isEmpty() ? Status() : checkCaFile(path); !valid)
            return valid.error();
        settings.caFile = path;
    } else if (key == "browser") {
        const Result<QString> found = typed.isEmpty() ? typed : findBrowser(typed.contains('/') ? path : typed);
        if (!found)
            return Error::badInput(Tr::tr("%1 is not a program.").arg(typed));
        settings.browser = *found;
    } else if (const std::string site = siteOfTypedHost(key.section('.', 1).toStdString());
               key.startsWith("certificate.") && !site.empty()) {
        if (const Result<std::string> pin = path.isEmpty() ? std::string() : pinOf(path); !pin)
            return pin.error();
        settings.certificates[site] = path;
        if (path.isEmpty())
            settings.certificates.erase(site);
    } else {
        return Error::badInput(
            Tr::tr("\"%1\" is not one of proxy, caFile, browser, certificate.HOST, redis, api, apiNames and apiFiles.")
                .arg(name));
    }
    return QString();
}

} // namespace

Result<QString> changeSettings(const Workspace &workspace, const QMap<QString, QString> &values, Secrets &secrets)
{
    Result<WorkspaceSettings> settings = WorkspaceSettings::read(workspace.folder());
    if (!settings)
        return settings.error();
    QString notes;
    for (const auto &[name, value] : values.asKeyValueRange()) {
        Result<QString> note = changeSetting(*settings, name, value, secrets);
        if (!note)
            return note;
        notes += *note;
    }
    const Status created = workspace.create();
    const Status saved = created ? settings->save(workspace.folder()) : created;
    return saved.transform([&notes] { return notes; });
}

std::optional<std::string> proxyOf(const WorkspaceSettings &settings)
{
    if (settings.proxy.isEmpty())
        return std::nullopt;
    return settings.proxy == WorkspaceSettings::noProxy ? "" : settings.proxy.toStdString();
}

Result<std::optional<std::string>> proxyWithPassword(const WorkspaceSettings &settings, const Secrets &secrets)
{
    const std::optional<Proxy> proxy = Proxy::parse(settings.proxy);
    if (!proxy || proxy->user.empty())
        return proxyOf(settings);
    const auto password = secrets.find(proxy->nameOfSecret());
    if (!password)
        return Error{Tr::tr("The keychain has no password for the proxy %1. Enter it in the settings again, or leave "
                            "the setting empty and use the variable https_proxy.")
                         .arg(settings.proxy)};
    std::string address = proxy->scheme + proxy->user + ':';
    percent::appendEncoded(address, *password, percent::userinfoSet.with("%"));
    return std::optional(address + '@' + proxy->hostAndPort);
}

KeptPassword keepPassword(Secrets &secrets, const std::string &name, const std::string &password)
{
    if (secrets.save(name, password))
        return {true, Tr::tr("The password for %1 is in the system keychain.").arg(toQString(name))};
    return {false, Tr::tr("There is no keychain, so the password for %1 is kept only until this program ends. An "
                          "environment variable (passwordEnv) lasts longer.")
                       .arg(toQString(name))};
}

} // namespace cw
