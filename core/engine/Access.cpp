#include "engine/Access.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "engine/SettingChanges.h"
#include "fetch/Certificates.h"
#include "fetch/DevTools.h"
#include "profile/CookieFile.h"
#include "profile/HostLogin.h"
#include "profile/Option.h"

namespace cw {

namespace {

Error unset(const std::string &variable)
{
    return {Tr::tr("The environment variable %1 is not set.").arg(toQString(variable))};
}

Result<Login> loginFor(const LoginRules::Home &home, const Secrets &secrets)
{
    const HostRules &rules = *home.rules;
    const Url origin = Url::parse(home.origin).value_or(Url());
    const auto valueOf = [&](const std::string &variable) {
        return secrets.findVariable({variable, std::string(origin.site())});
    };
    for (const std::string &variable : variablesOf(rules)) {
        if (!valueOf(variable))
            return unset(variable);
    }
    Login login{home.origin, rules.user, {}, rules.negotiates, rules.allowsPlaintextFtp};
    if (needsPassword(rules) && !rules.negotiates) {
        const auto password =
            rules.passwordEnv.empty() ? secrets.find(secretName(rules.user, home.origin)) : valueOf(rules.passwordEnv);
        if (!password)
            return Error{Tr::tr("The keychain has no password for it. Enter one in the host's settings, or name an "
                                "environment variable in passwordEnv.")};
        login.password = *password;
    }
    for (const std::string_view header : entriesOf(rules.headers)) {
        login.headers.push_back(expandReferences(header, [&](const std::string &name) {
            return name == "password" ? login.password : valueOf(name).value_or("");
        }));
        if (ascii::controls.occursIn(login.headers.back()))
            return Error{Tr::tr("A secret for a header holds a line break or another control character.")};
    }
    if (!rules.cookieFile.empty()) {
        Result<Lines> cookies = readCookieFile(toQString(rules.cookieFile), origin.host(), wallNow());
        if (!cookies)
            return cookies.error();
        login.cookies = std::move(*cookies);
    }
    return login;
}

} // namespace

Result<Access> Access::gather(const WorkspaceSettings &settings, const Secrets &secrets)
{
    Access access;
    const Result<std::optional<std::string>> proxy = proxyWithPassword(settings, secrets);
    if (!proxy)
        return proxy.error();
    access.proxy = *proxy;
    if (const Status valid = settings.caFile.isEmpty() ? Status() : checkCaFile(settings.caFile); !valid)
        return valid.error();
    access.companyCaFile = settings.caFile.toStdString();
    for (const auto &[site, file] : settings.certificates) {
        const Result<std::string> pin = pinOf(file);
        if (!pin)
            return Error{Tr::tr("The trusted certificate of %1: %2").arg(toQString(site), pin.error().message)};
        access.pinnedKeys[site] = *pin;
    }
    return access;
}

Result<Access> Access::gather(const Policy &policy, const WorkspaceSettings &settings, const Secrets &secrets)
{
    if (policy.profile().cachePolicy == CachePolicy::CacheOnly)
        return Access();
    Result<Access> access = gather(settings, secrets);
    if (!access)
        return access;
    if (needsBrowser(policy.profile())) {
        const Result<QString> browser = findBrowser(settings.browser);
        if (!browser)
            return browser.error();
        access->browser = *browser;
    }
    for (const LoginRules::Home &home : policy.logins().homes()) {
        Result<Login> login = loginFor(home, secrets);
        if (!login)
            return Error{Tr::tr("The login for %1: %2").arg(toQString(home.origin), login.error().message),
                         login.error().kind};
        access->logins[home.origin] = std::move(*login);
    }
    return access;
}

void Access::equip(LoadJob &job, const Url &url, const Policy &policy) const
{
    if (const LoginRules::Home *home = logins.empty() ? nullptr : policy.logins().homeOf(url))
        job.login = &logins.at(home->origin);
    addTrust(job, url);
}

void Access::addTrust(LoadJob &job, const Url &url) const
{
    job.companyCaFile = companyCaFile;
    if (const auto pin = pinnedKeys.empty() ? pinnedKeys.end() : pinnedKeys.find(url.site()); pin != pinnedKeys.end())
        job.pinnedKey = pin->second;
}

} // namespace cw
