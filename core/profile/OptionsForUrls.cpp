#include "profile/OptionRows.h"

namespace cw::rows {

namespace {

constexpr Choice startModes[] = {
    {"url", QT_TRANSLATE_NOOP("Crawlwright", "The URLs below")},
    {"sitelist", QT_TRANSLATE_NOOP("Crawlwright", "All links on the pages below")},
    {"sitemap", QT_TRANSLATE_NOOP("Crawlwright", "A sitemap or feed")},
    {"file", QT_TRANSLATE_NOOP("Crawlwright", "A list of URLs")},
};

constexpr Choice ranges[] = {
    {"host", QT_TRANSLATE_NOOP("Crawlwright", "The same host and port")},
    {"domain", QT_TRANSLATE_NOOP("Crawlwright", "The whole site, with or without www")},
    {"subdomains", QT_TRANSLATE_NOOP("Crawlwright", "The site and its subdomains")},
    {"subpath", QT_TRANSLATE_NOOP("Crawlwright", "Only below the start folder")},
    {"wide", QT_TRANSLATE_NOOP("Crawlwright", "Anywhere the links lead")},
};

constexpr Option urlOptionRows[] = {
    {"crawlingMode", OptionGroup::Start, choiceOf<&Profile::mode>(startModes),
     QT_TRANSLATE_NOOP("Crawlwright", "Start fro&m"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "url: the start URLs themselves. sitelist: every link on those pages. sitemap: the entries of a sitemap, "
         "whose links are not followed. file: a list of URLs. Listed URLs are subject to every exclusion.")},
    {"crawlingURL", OptionGroup::Start, LinesField{&Profile::startUrls, checkStartLine, "https://example.org/docs/"},
     QT_TRANSLATE_NOOP("Crawlwright", "Start &URLs"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "One address per line: http, https (assumed without a scheme), ftp, smb or file. They are always "
         "loaded again, and are exempt from the URL filters, but not from robots.txt."),
     [](const Profile &p) { return p.mode != StartMode::File; }},
    {"sitemapURL", OptionGroup::Start, TextField{&Profile::sitemapUrl, checkOneLine, "https://example.org/sitemap.xml"},
     QT_TRANSLATE_NOOP("Crawlwright", "Sitemap"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "A sitemap, sitemap index, text list, RSS or Atom feed, gzipped or not. It may be relative to the first start "
         "URL. If empty, the sitemaps in the robots.txt of the start URLs are used, or else /sitemap.xml."),
     [](const Profile &p) { return p.mode == StartMode::Sitemap; }},
    {"crawlingFile", OptionGroup::Start, TextField{&Profile::listFile, checkOneLine, "urls.txt", true},
     QT_TRANSLATE_NOOP("Crawlwright", "List file"),
     QT_TRANSLATE_NOOP("Crawlwright", "One URL per line, a CSV table with a URL column, or a bookmarks file. Blank "
                                      "lines and # comments are skipped, and unusable lines are reported."),
     [](const Profile &p) { return p.mode == StartMode::File; }},
    {"crawlingFile$file", OptionGroup::Start,
     LinesField{&Profile::listLines, checkNoPassword, "https://example.org/page"},
     QT_TRANSLATE_NOOP("Crawlwright", "Or paste the list"),
     QT_TRANSLATE_NOOP("Crawlwright", "The content of a list, used if no file is named. It is saved in the profile."),
     [](const Profile &p) { return p.mode == StartMode::File && p.listFile.empty(); }},
    {"range", OptionGroup::Start, choiceOf<&Profile::range>(ranges), QT_TRANSLATE_NOOP("Crawlwright", "R&ange"),
     QT_TRANSLATE_NOOP("Crawlwright", "How far from the start points the crawl may go. For the start folder, a last "
                                      "segment without a dot counts as a folder.")},
    {"crawlingDepth", OptionGroup::Start,
     IntegerField{&Profile::maxDepth, 0, largestCount, QT_TRANSLATE_NOOP("Crawlwright", "links"),
                  QT_TRANSLATE_NOOP("Crawlwright", "Start points only"), QT_TRANSLATE_NOOP("Crawlwright", "link")},
     QT_TRANSLATE_NOOP("Crawlwright", "Maximum &depth"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "The most links between a start point and a page, by the shortest path. Redirects and canonical "
                       "links cost no depth. From a sitemap, the depth is always 0."),
     [](const Profile &p) { return p.mode != StartMode::Sitemap; }},
    {"maxPages", OptionGroup::Start,
     IntegerField{&Profile::maxPages, 0, largestCount, QT_TRANSLATE_NOOP("Crawlwright", "pages"),
                  QT_TRANSLATE_NOOP("Crawlwright", "No limit"), QT_TRANSLATE_NOOP("Crawlwright", "page")},
     QT_TRANSLATE_NOOP("Crawlwright", "Page &limit"),
     QT_TRANSLATE_NOOP("Crawlwright", "The crawl finishes after loading this many pages; 0 means no limit. The rest "
                                      "stay queued, and resuming with a higher limit goes on.")},

    {"useSitemaps", OptionGroup::Links, BoolField{&Profile::useSitemaps},
     QT_TRANSLATE_NOOP("Crawlwright", "Add the sitemaps named in robots.txt"),
     QT_TRANSLATE_NOOP("Crawlwright", "Their entries start at depth 0, and are subject to the range and the filters."),
     [](const Profile &p) { return p.mode == StartMode::Urls; }},
    {"followFrames", OptionGroup::Links, BoolField{&Profile::followFrames},
     QT_TRANSLATE_NOOP("Crawlwright", "Follow frames"),
     QT_TRANSLATE_NOOP("Crawlwright", "Load the pages in frame, iframe, embed and object elements.")},
    {"obeyHtmlRobotsNofollow", OptionGroup::Links, BoolField{&Profile::obeyNofollow},
     QT_TRANSLATE_NOOP("Crawlwright", "Obey nofollow"),
     QT_TRANSLATE_NOOP("Crawlwright", "Skip links marked rel=nofollow, and the links of pages whose robots meta tag or "
                                      "X-Robots-Tag header says nofollow.")},
    {"crawlerOriginURLMustMatch", OptionGroup::Links, patterns(&Profile::originMustMatch, ".*/category/.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Take links only from"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "Links are followed only from pages whose URL matches, start pages included. Indexing is unaffected.")},
    {"crawlerOriginURLMustNotMatch", OptionGroup::Links, patterns(&Profile::originMustNotMatch, ".*/comments/.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Take no links from"),
     QT_TRANSLATE_NOOP("Crawlwright", "No links are followed from pages whose URL matches. Indexing is unaffected.")},
    {"crawlingDepthExtension", OptionGroup::Links, patterns(&Profile::depthExtension, ".*/page/\\d+"),
     QT_TRANSLATE_NOOP("Crawlwright", "Ignore the depth on"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "The links of a page whose own URL matches are followed at any depth. The links need not match.")},
    {"stripParameters", OptionGroup::Links,
     LinesField{&Profile::strippedParameters, checkParameterName, "sessionid", Kind::Names},
     QT_TRANSLATE_NOOP("Crawlwright", "Remove these parameters"),
     QT_TRANSLATE_NOOP("Crawlwright", "Names to take out of queries and ;name=value path parts, in any letter case. A "
                                      "final * stands for any ending.")},
    {"sortParameters", OptionGroup::Links, BoolField{&Profile::sortParameters},
     QT_TRANSLATE_NOOP("Crawlwright", "Sort parameters by name"),
     QT_TRANSLATE_NOOP("Crawlwright", "Makes ?a=1&b=2 and ?b=2&a=1 one URL.")},
    {"spreadOverFolders", OptionGroup::Links, BoolField{&Profile::spreadOverFolders},
     QT_TRANSLATE_NOOP("Crawlwright", "Spread over the folders"),
     QT_TRANSLATE_NOOP("Crawlwright", "Load a few pages of every folder before more of any, so that a crawl with a "
                                      "page limit sees all parts of a site. It is slower. A probe does this.")},

    {"mustmatch", OptionGroup::Filters, patterns(&Profile::mustMatch, ".*/docs/.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Load only URLs that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Empty accepts everything. The range applies as well. A page that is not loaded "
                                      "gives no links, so to keep only some pages, use an index filter instead.")},
    {"mustnotmatch", OptionGroup::Filters, patterns(&Profile::mustNotMatch, ".*/print/.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Never load URLs that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "A URL that matches is not requested.")},
    {"crawlingQ", OptionGroup::Filters, BoolField{&Profile::allowQueries},
     QT_TRANSLATE_NOOP("Crawlwright", "Load URLs with a query"),
     QT_TRANSLATE_NOOP("Crawlwright", "When off, URLs with ?name=value or ;name=value are not loaded.")},
    {"maxQueryParameters", OptionGroup::Filters,
     IntegerField{&Profile::maxQueryParameters, 0, 1000, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "No limit")},
     QT_TRANSLATE_NOOP("Crawlwright", "Most parameters in a query"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "URLs with more are not loaded, which tames combinable filters; 0 means no limit."),
     [](const Profile &p) { return p.allowQueries; }},
    {"crawlerAlwaysCheckMediaType", OptionGroup::Filters, BoolField{&Profile::alwaysCheckMediaType},
     QT_TRANSLATE_NOOP("Crawlwright", "Go by content type, not by extension"),
     QT_TRANSLATE_NOOP("Crawlwright", "Request links that end in .zip, .png and the like too, in case they are pages. "
                                      "The transfer ends once the type is known.")},
    {"checkExternalLinks", OptionGroup::Filters, BoolField{&Profile::checkExternalLinks},
     QT_TRANSLATE_NOOP("Crawlwright", "Check links that leave the range"),
     QT_TRANSLATE_NOOP("Crawlwright", "Ask for their status (HEAD, then GET) without following or indexing them.")},
    {"checkResources", OptionGroup::Filters, BoolField{&Profile::checkResources},
     QT_TRANSLATE_NOOP("Crawlwright", "Check images, scripts and downloads"),
     QT_TRANSLATE_NOOP("Crawlwright", "Ask for their status (HEAD, then GET) without indexing them.")},
    {"holdTraps", OptionGroup::Filters, BoolField{&Profile::holdTraps},
     QT_TRANSLATE_NOOP("Crawlwright", "Hold suspected traps"),
     QT_TRANSLATE_NOOP("Crawlwright", "Hold a group of URLs that keeps growing but brings little new text, such as a "
                                      "calendar. They are never dropped: you release or exclude them.")},

    {"hosts", OptionGroup::Hosts, HostsField{&Profile::hosts},
     QT_TRANSLATE_NOOP("Crawlwright", "Rules for single hosts"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "For each host name: doNotFollow and doNotIndex patterns, which add to those of "
         "the profile; delayMs, MaxSameHostInQueue and renderer, which replace its values; and a login, "
         "made of user, passwordEnv, negotiate, allowPlaintextFtp, headers, cookieFile and loggedOutPattern.")},
    {"crawlingDomMaxCheck", OptionGroup::Hosts, BoolField{&Profile::capHosts},
     QT_TRANSLATE_NOOP("Crawlwright", "Limit the pages of each host"),
     QT_TRANSLATE_NOOP("Crawlwright", "Turns on the limit per host.")},
    {"crawlingDomMaxPages", OptionGroup::Hosts,
     IntegerField{&Profile::maxPagesPerHost, 0, largestCount, QT_TRANSLATE_NOOP("Crawlwright", "URLs"),
                  QT_TRANSLATE_NOOP("Crawlwright", "No limit"), QT_TRANSLATE_NOOP("Crawlwright", "URL")},
     QT_TRANSLATE_NOOP("Crawlwright", "Limit per host"),
     QT_TRANSLATE_NOOP("Crawlwright", "The most URLs that are queued for one host name; 0 means no limit."),
     [](const Profile &p) { return p.capHosts; }},
    {"crawlingDomFilterCheck", OptionGroup::Hosts, BoolField{&Profile::filterHostsByDepth},
     QT_TRANSLATE_NOOP("Crawlwright", "Stop taking on new hosts"),
     QT_TRANSLATE_NOOP("Crawlwright", "The Auto-Dom-Filter: only hosts that are found near a start point are crawled, "
                                      "but those to the full depth.")},
    {"crawlingDomFilterDepth", OptionGroup::Hosts,
     IntegerField{&Profile::hostDepth, 0, largestCount, QT_TRANSLATE_NOOP("Crawlwright", "links"), nullptr,
                  QT_TRANSLATE_NOOP("Crawlwright", "link")},
     QT_TRANSLATE_NOOP("Crawlwright", "Take new hosts up to"),
     QT_TRANSLATE_NOOP("Crawlwright", "A host is crawled if one of its URLs is at this depth or less."),
     [](const Profile &p) { return p.filterHostsByDepth; }},
    {"ipMustmatch", OptionGroup::Hosts, patterns(&Profile::addressMustMatch, "192\\.0\\.2\\..*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Only IP addresses that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Tested on the host's address, as text. Start URLs are exempt.")},
    {"ipMustnotmatch", OptionGroup::Hosts, patterns(&Profile::addressMustNotMatch, "203\\.0\\.113\\..*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Never IP addresses that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Tested on the host's address, as text. Start URLs are exempt.")},
    {"countryMustMatchSwitch", OptionGroup::Hosts, BoolField{&Profile::filterCountries},
     QT_TRANSLATE_NOOP("Crawlwright", "Only hosts in certain countries"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "Needs the package libloc-database. An address whose country is unknown passes, and start URLs are exempt.")},
    {"countryMustMatchList", OptionGroup::Hosts,
     LinesField{&Profile::countries, checkCountryCode, "DE, AT, CH", Kind::Names},
     QT_TRANSLATE_NOOP("Crawlwright", "Countries"),
     QT_TRANSLATE_NOOP("Crawlwright", "Two-letter codes. Empty accepts every country."),
     [](const Profile &p) { return p.filterCountries; }},
    {"hostOverrides", OptionGroup::Hosts,
     LinesField{&Profile::hostOverrides, parses<parseHostOverride>, "staging.example.org=127.0.0.1"},
     QT_TRANSLATE_NOOP("Crawlwright", "Host overrides"),
     QT_TRANSLATE_NOOP("Crawlwright", "Lines of name=address, like a hosts file. The address may be a private one, and "
                                      "is reached without a proxy.")},
};

} // namespace

std::span<const Option> choosingUrls()
{
    return urlOptionRows;
}

} // namespace cw::rows
