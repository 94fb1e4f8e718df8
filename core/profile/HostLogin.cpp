#include "profile/HostLogin.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/Option.h"
#include "url/Host.h"
#include "url/Percent.h"

#include <QRegularExpression>

#include <set>

namespace cw {

namespace {

bool refersTo(const HostRules &rules, std::string_view reference)
{
    return std::ranges::any_of(rules.headers,
                               [reference](const std::string &line) { return line.contains(reference); });
}

std::set<std::string> originsOn(std::string_view site, const std::vector<Url> &urls)
{
    std::set<std::string> origins;
    for (const Url &url : urls) {
        if (url.site() == site)
            origins.emplace(url.origin());
    }
    return origins;
}

} // namespace

bool hasLogin(const HostRules &rules)
{
    return !rules.user.empty() || rules.negotiates || !rules.cookieFile.empty() || refersTo(rules, "${");
}

bool needsPassword(const HostRules &rules)
{
    return !rules.user.empty() || refersTo(rules, "${password}");
}

Status checkHeaderLine(std::string_view line)
{
    static const QRegularExpression secretive("auth|cookie|token|secret|passw|session|api-?key",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression reference(R"(\$\{[A-Za-z_]\w*\})");
    std::string_view value = line;
    const std::string_view name = ascii::takeUntil(value, ':');
    // The line is not quoted, because it may hold a secret.
    if (name.empty() || ascii::alphanumerics.with("-_").skip(name) < name.size() || ascii::trimmed(value).empty() ||
        !checkHeaderValue(value))
        return Error{Tr::tr("A header is one line of plain ASCII, such as Accept-Language: de.")};
    if (ascii::hasWord("host content-length transfer-encoding connection range proxy-authorization", name))
        return Error{Tr::tr("The header %1 cannot be set.").arg(toQString(name))};
    const QString literal = toQString(value).remove(reference);
    if (literal.contains("${"))
        return Error{Tr::tr("The header %1 has a reference that is not of the form ${NAME}.").arg(toQString(name))};
    if (toQString(name).contains(secretive) && literal.size() == std::ssize(value))
        return Error{Tr::tr("Profiles never store a secret. In the header %1, write ${password} for the host's "
                            "password, or ${NAME} for an environment variable.")
                         .arg(toQString(name))};
    return {};
}

Status checkVariableName(std::string_view name)
{
    if (ascii::alphanumerics.with("_").skip(name) < name.size())
        return Error{Tr::tr("This takes the name of an environment variable, such as DOCS_PASSWORD.")};
    return {};
}

std::string expandReferences(std::string_view line, const std::function<std::string(const std::string &)> &valueOf)
{
    std::string expanded;
    for (size_t start = line.find("${"); start != std::string_view::npos; start = line.find("${")) {
        expanded += line.substr(0, start);
        line.remove_prefix(start + 2);
        expanded += valueOf(std::string(ascii::takeUntil(line, '}')));
    }
    return expanded.append(line);
}

std::vector<std::string> variablesOf(const HostRules &rules)
{
    std::vector<std::string> names{rules.passwordEnv};
    for (const std::string &header : rules.headers)
        expandReferences(header, [&names](const std::string &name) { return names.emplace_back(name); });
    std::erase_if(names, [](const std::string &name) { return name.empty() || name == "password"; });
    return names;
}

QStringList describeSecretsSent(const Profile &profile)
{
    QStringList sentences;
    for (const auto &[host, rules] : profile.hosts) {
        QStringList sources;
        for (const std::string &variable : variablesOf(rules))
            sources << Tr::tr("the variable %1").arg(toQString(variable));
        if (!rules.cookieFile.empty())
            sources << Tr::tr("its cookies in %1").arg(toQString(rules.cookieFile));
        if (rules.negotiates)
            sources << Tr::tr("your Kerberos ticket");
        if (rules.allowsPlaintextFtp)
            sources << Tr::tr("its ftp password, even without TLS");
        if (!sources.isEmpty())
            sentences << Tr::tr("The host %1 is sent %2.").arg(toQString(host), sources.join(", "));
    }
    if (!profile.solrUrl.empty() && !profile.solrPasswordEnv.empty())
        sentences << Tr::tr("Solr at %1 is sent the variable %2.")
                         .arg(toQString(profile.solrUrl), toQString(profile.solrPasswordEnv));
    return sentences;
}

std::vector<std::string> loginOriginsOf(const Profile &profile, const std::string &host, const std::vector<Url> &listed)
{
    std::vector<Url> typed = startUrlsOf(profile);
    if (const Result<Url> sitemap = sitemapUrlOf(profile); sitemap && hasTypedSitemap(profile))
        typed.push_back(*sitemap);
    std::set<std::string> origins = originsOn(siteOfTypedHost(host), typed);
    if (origins.empty())
        origins = originsOn(siteOfTypedHost(host), listed);
    if (origins.empty())
        origins.insert("https://" + parseHost(host).value_or(""));
    if (std::ranges::any_of(origins, [](const std::string &origin) { return origin.starts_with("https:"); }))
        std::erase_if(origins, [](const std::string &origin) { return origin.starts_with("http:"); });
    return {std::from_range, origins};
}

std::string secretName(std::string_view user, std::string_view origin)
{
    return std::string(user).append(1, '@').append(origin);
}

std::string hostKeyFor(const Profile &profile, const Url &url)
{
    const auto typed =
        std::ranges::find(profile.hosts, url.site(), [](const auto &entry) { return siteOfTypedHost(entry.first); });
    return typed == profile.hosts.end() ? std::string(url.host()) : typed->first;
}

std::vector<TypedSecret> takeLoginsFromUrls(Profile &profile)
{
    std::vector<TypedSecret> secrets;
    const auto take = [&](std::string &line) {
        const auto url = !line.contains('@') ? std::nullopt : parseTypedUrl(ascii::trimmed(line));
        // Without a scheme or a password, it is more likely a mail address.
        if (!url || !url->hasCredentials() || line.find(':') > line.rfind('@'))
            return;
        const Result<Url> clean = parseStartUrl(url->locator());
        if (!clean)
            return;
        std::string_view password = url->credentials();
        HostRules &rules = profile.hosts[hostKeyFor(profile, *clean)];
        rules.user = percent::decoded(ascii::takeUntil(password, ':'));
        if (!password.empty()) {
            rules.passwordEnv.clear();
            secrets.push_back({secretName(rules.user, clean->origin()), percent::decoded(password)});
        }
        line = clean->href();
    };
    std::ranges::for_each(profile.startUrls, take);
    take(profile.sitemapUrl);
    return secrets;
}

} // namespace cw
