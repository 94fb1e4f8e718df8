#pragma once

#include "base/Result.h"
#include "parse/Page.h"
#include "profile/Profile.h"
#include "url/IpAddress.h"
#include "url/Url.h"

/// Readers for single lines of list options.
namespace cw {

/// An address as people type it: https is assumed where the scheme is missing.
std::optional<Url> parseTypedUrl(std::string_view line);
/// Such an address, if a crawl can start there.
Result<Url> parseStartUrl(std::string_view line);

struct HostOverride {
    std::string host;
    IpAddress address;
};

Result<HostOverride> parseHostOverride(std::string_view line);

/// The site name of a key of `hosts`.
std::string siteOfTypedHost(std::string_view host);

Status checkParameterName(std::string_view line);

/// A start URL, or a comment after '#'.
Status checkStartLine(std::string_view line);
/// The usable lines of crawlingURL.
std::vector<Url> startUrlsOf(const Profile &profile);
/// The first few of them, as text.
Lines sampleStartUrls(const Profile &profile);
/// sitemapURL, resolved against the first start URL if it is relative.
Result<Url> sitemapUrlOf(const Profile &profile);
inline bool hasTypedSitemap(const Profile &profile)
{
    return profile.mode == StartMode::Sitemap && !profile.sitemapUrl.empty();
}

struct CollectionRule {
    std::string name;
    std::string pattern;
};

Result<CollectionRule> parseCollection(std::string_view line);
Result<Vocabulary> parseVocabulary(std::string_view line);

Status checkCountryCode(std::string_view line);
Status checkValencyName(std::string_view line);
Status checkHeaderValue(std::string_view text);
Status checkRobotsToken(std::string_view text);
Status checkOneLine(std::string_view text);
/// Whether text that may hold URLs is fit to be stored.
Status checkNoPassword(std::string_view line);

} // namespace cw
