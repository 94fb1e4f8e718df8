#pragma once

#include "profile/Profile.h"

#include <string_view>

/// What import and export both need to know about YaCy's crawl start.
namespace cw::yacy {

/// In YaCy, only the exact text "on" turns these on.
inline constexpr std::string_view onSwitches =
    "crawlingDomMaxCheck crawlingQ obeyHtmlRobotsNofollow directDocByURL storeHTCache "
    "noindexWhenCanonicalUnequalURL obeyHtmlRobotsNoindex crawlingDomFilterCheck xsstopw indexText indexMedia";
inline constexpr std::string_view booleans = "countryMustMatchSwitch crawlerAlwaysCheckMediaType cleanSearchCache";
/// These mean the same in both programs.
inline constexpr std::string_view values =
    "crawlingMode sitemapURL crawlingFile crawlingFile$file bookmarkTitle intention "
    "crawlingDepth range countryMustMatchList crawlingDomMaxPages crawlingDomFilterDepth recrawl reloadIfOlderNumber "
    "reloadIfOlderUnit cachePolicy default_valency valency_switch_tag_names collection timezoneOffset deleteold "
    "deleteIfOlderNumber deleteIfOlderUnit indexSolrQueryMustMatch indexSolrQueryMustNotMatch";

/// Parameters with this prefix are ours. YaCy ignores them, and an import lets them overrule the rest.
inline constexpr QLatin1StringView ownPrefix("crawlwright.");

/// Patterns, valid in Java and RE2, for the URLs within the profile's range of its start URLs.
Lines rangePatterns(const Profile &profile);

} // namespace cw::yacy
