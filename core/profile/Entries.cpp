#include "profile/Entries.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Option.h"
#include "profile/PatternSet.h"
#include "url/Host.h"
#include "url/Percent.h"

#include <QLocale>
#include <QRegularExpression>

namespace cw {

namespace {

bool hasScheme(std::string_view text)
{
    const std::string_view scheme = text.substr(0, ascii::alphanumerics.with("+-").skip(text));
    const std::string_view rest = text.substr(scheme.size());
    return rest.starts_with(":/") ||
           (rest.starts_with(':') && ascii::hasWord("http https mailto javascript data", scheme));
}

/// The URL Standard accepts more, which would turn "http//example.org" or a pasted sentence into a host name.
bool isPlausibleHost(std::string_view host)
{
    constexpr ascii::ByteSet hostBytes = ascii::alphanumerics.with("-_.[]:");
    return hostBytes.skip(host) == host.size() && !host.contains("..") && !ascii::hasWord("http https", host);
}

/// For a message: short, and without anything that could be a password.
QString shortened(std::string_view line)
{
    constexpr qsizetype longest = 200;
    static const QRegularExpression password("(//[^/:@]*:).*@");
    const QString text = toQString(line).replace(password, "\\1…@");
    return text.size() > longest ? text.left(longest) + "…" : text;
}

} // namespace

std::optional<Url> parseTypedUrl(std::string_view line)
{
    return Url::parse(hasScheme(line) ? std::string(line) : "https://" + std::string(line));
}

Result<Url> parseStartUrl(std::string_view line)
{
    const bool isPath =
        line.starts_with('.') || line.starts_with('\\') || (line.starts_with('/') && !line.starts_with("//"));
    auto url = parseTypedUrl(line);
    if (url && url->hasCredentials())
        return Error{Tr::tr("The address of %1 holds a user name or password. That belongs in the login of its host: "
                            "profiles never store a password.")
                         .arg(toQString(url->host()))};
    if (url && url->scheme() == "file" && !url->host().empty())
        return Error{
            Tr::tr(
                "\"%1\" names a host. A local folder takes three slashes, as in file:///home/me/, and a share smb://.")
                .arg(shortened(line))};
    if (isPath && !line.starts_with('.'))
        return Error{
            Tr::tr(
                "\"%1\" is not a web address. Write a folder as file:///home/me/, and a share as smb://server/share/.")
                .arg(shortened(line))};
    // To the URL Standard, this scheme's host is not a name, and its path may be empty.
    if (url && url->scheme() == "smb" && !url->host().empty())
        url = Url::parse("smb://" + ascii::lowered(url->hostAndPort()) +
                         std::string(url->path().empty() ? "/" : url->path()));
    if (!url || isPath || !isPlausibleHost(url->host()) || (url->scheme() == "smb" && url->host().empty()))
        return Error{Tr::tr("\"%1\" is not a web address such as https://example.org/.").arg(shortened(line))};
    if (!url->isHttp() && !url->isFileTree())
        return Error{Tr::tr("\"%1\" cannot be crawled: only http, https, ftp, smb and file can.").arg(shortened(line))};
    if (url->path().contains("%20http:/") || url->path().contains("%20https:/"))
        return Error{Tr::tr("\"%1\" holds several addresses. Put each on a line of its own.").arg(shortened(line))};
    return std::move(*url);
}

Result<HostOverride> parseHostOverride(std::string_view line)
{
    std::string_view rest = line;
    const auto host = parseHost(ascii::trimmed(ascii::takeUntil(rest, '=')));
    const auto address = IpAddress::parse(ascii::trimmed(rest));
    if (!host || !address) {
        return Error{
            Tr::tr("\"%1\" is not a host name and an IP address such as example.org=127.0.0.1.").arg(shortened(line))};
    }
    return HostOverride{*host, *address};
}

std::string siteOfTypedHost(std::string_view host)
{
    return std::string(siteName(parseHost(host).value_or("")));
}

Status checkParameterName(std::string_view line)
{
    constexpr ascii::ByteSet misplaced = ascii::whitespace.with("=&?;,#*");
    if (misplaced.occursIn(line.ends_with('*') ? line.substr(0, line.size() - 1) : line))
        return Error{Tr::tr("\"%1\" is not one parameter's name. Separate names with commas.").arg(shortened(line))};
    return {};
}

Status checkStartLine(std::string_view line)
{
    if (line.starts_with('#'))
        return {};
    const Result<Url> url = parseStartUrl(line);
    return toStatus(url);
}

std::vector<Url> startUrlsOf(const Profile &profile)
{
    std::vector<Url> urls;
    for (const std::string_view line : entriesOf(profile.startUrls)) {
        if (Result<Url> url = parseStartUrl(line))
            urls.push_back(std::move(*url));
    }
    return urls;
}

Lines sampleStartUrls(const Profile &profile)
{
    constexpr size_t mostSamples = 20;
    Lines samples;
    for (size_t i = 0; i < profile.startUrls.size() && samples.size() < mostSamples; ++i) {
        if (const Result<Url> url = parseStartUrl(profile.startUrls[i]))
            samples.push_back(url->locator());
    }
    return samples;
}

Result<Url> sitemapUrlOf(const Profile &profile)
{
    const std::string &text = profile.sitemapUrl;
    Result<Url> absolute = parseStartUrl(text);
    // "example.org/map.xml" lacks its scheme, but "map.xml" and "maps/all.xml" are relative.
    if (hasScheme(text) || (absolute && text.contains('/') && hasPublicSuffix(absolute->host())))
        return absolute;
    const std::vector<Url> starts = startUrlsOf(profile);
    if (const auto url = starts.empty() ? std::nullopt : Url::parse(text, &starts.front()))
        return parseStartUrl(url->href());
    return Error{
        Tr::tr("\"%1\" is not a whole address, and there is no start URL to complete it.").arg(shortened(text))};
}

Result<CollectionRule> parseCollection(std::string_view line)
{
    std::string_view pattern = line;
    const std::string_view name = ascii::trimmed(ascii::takeUntil(pattern, ':'));
    if (name.empty() || ascii::controls.with(" ").occursIn(name))
        return Error{Tr::tr("\"%1\" does not begin with a name without spaces.").arg(shortened(line))};
    pattern = ascii::trimmed(pattern);
    if (const Status valid = checkPattern(pattern); !valid)
        return valid.error();
    return CollectionRule{std::string(name), std::string(pattern)};
}

Result<Vocabulary> parseVocabulary(std::string_view line)
{
    constexpr ascii::ByteSet nameBytes = ascii::alphanumerics.with("_-").withRange(0x80, 0xff);
    std::string_view className = line;
    const std::string_view name = ascii::trimmed(ascii::takeUntil(className, '='));
    className = ascii::trimmed(className);
    if (name.empty() || className.empty() || nameBytes.skip(name) < name.size())
        return Error{Tr::tr("\"%1\" is not a name and a CSS class such as author=byline.").arg(shortened(line))};
    return Vocabulary{std::string(name), std::string(className)};
}

Status checkCountryCode(std::string_view line)
{
    if (QLocale::codeToTerritory(toQString(line)) == QLocale::AnyTerritory || line.size() != 2)
        return Error{Tr::tr("\"%1\" is not a two-letter country code such as DE or GB.").arg(shortened(line))};
    return {};
}

Status checkValencyName(std::string_view line)
{
    if (ascii::whitespace.with(">").occursIn(line))
        return Error{Tr::tr("\"%1\" is not one class, tag name or #id.").arg(shortened(line))};
    return {};
}

Status checkHeaderValue(std::string_view text)
{
    if (percent::controlSet.occursIn(text))
        return Error{Tr::tr("A header takes one line of plain ASCII.")};
    return {};
}

Status checkRobotsToken(std::string_view text)
{
    if (ascii::alphanumerics.with("-_").skip(text) < text.size())
        return Error{Tr::tr("\"%1\" has characters other than letters, digits, - and _.").arg(shortened(text))};
    return {};
}

Status checkOneLine(std::string_view text)
{
    return ascii::controls.occursIn(text) ? Status(Error{Tr::tr("This takes one line of text.")}) : Status();
}

Status checkNoPassword(std::string_view line)
{
    static const QRegularExpression password(R"((^|//)[^/:@\s]+:[^/@\s]+@[\w\[])");
    if (line.contains('@') && !line.starts_with("mailto:") && toQString(line).contains(password))
        return Error{Tr::tr("An address holds a password. Remove it: profiles never store one.")};
    return {};
}

} // namespace cw
