#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cw {

enum class StartMode { Urls, LinkList, Sitemap, File };
enum class Range { Host, Domain, Subdomains, Subpath, Wide };
enum class ContentTypes { Html, Documents };
enum class Recrawl { NoDoubles, Reload };
enum class AgeUnit { Minute, Hour, Day, Month, Year };
enum class CachePolicy { NoCache, IfFresh, IfExists, CacheOnly };
enum class Agent { Crawlwright, Googlebot, Browser, Custom };
enum class Renderer { Curl, Chrome };
enum class Valency { Evaluate, Ignore };
enum class DeleteOld { Off, On, ByAge };
enum class PublishWhen { Manual, Finished, Live };

/// As typed, with empty lines kept, so that a message can name the line the user sees.
using Lines = std::vector<std::string>;

/// Patterns add to the profile's own; a speed or renderer replaces the profile's.
struct HostRules {
    Lines doNotFollow;
    Lines doNotIndex;
    std::optional<int64_t> delayMs;
    std::optional<int64_t> requestsPerHost;
    std::optional<Renderer> renderer;

    std::string user;
    /// The variable that holds the password. If empty, the keychain does.
    std::string passwordEnv;
    bool negotiates = false;
    /// The password may go to an ftp server that offers no TLS.
    bool allowsPlaintextFtp = false;
    Lines headers;
    std::string cookieFile;
    Lines loggedOutPattern;

    bool operator==(const HostRules &) const = default;
};

/// By host name, as typed.
using HostRuleMap = std::map<std::string, HostRules>;

/// A crawl plan. The initialisers are the options' defaults; the option table names and explains the fields.
struct Profile {
    QString name;

    StartMode mode = StartMode::Urls;
    Lines startUrls;
    std::string sitemapUrl;
    std::string listFile;
    Lines listLines;
    Range range = Range::Domain;
    int64_t maxDepth = 1000;
    int64_t maxPages = 100'000;

    bool useSitemaps = false;
    bool followFrames = true;
    bool obeyNofollow = true;
    Lines originMustMatch;
    Lines originMustNotMatch;
    Lines depthExtension;
    Lines strippedParameters = {"jsessionid", "phpsessid", "aspsessionid*", "utm_*", "gclid", "fbclid", "msclkid"};
    bool sortParameters = false;
    bool spreadOverFolders = false;

    Lines mustMatch;
    Lines mustNotMatch;
    bool allowQueries = true;
    int64_t maxQueryParameters = 0;
    bool alwaysCheckMediaType = false;
    bool checkExternalLinks = false;
    bool checkResources = false;
    bool holdTraps = true;

    HostRuleMap hosts;
    bool capHosts = false;
    int64_t maxPagesPerHost = 10'000;
    bool filterHostsByDepth = false;
    int64_t hostDepth = 1;
    Lines addressMustMatch;
    Lines addressMustNotMatch;
    bool filterCountries = false;
    Lines countries;
    Lines hostOverrides;

    Recrawl recrawl = Recrawl::Reload;
    int64_t reloadAge = 0;
    AgeUnit reloadAgeUnit = AgeUnit::Day;
    CachePolicy cachePolicy = CachePolicy::NoCache;
    bool storeBodies = true;

    int64_t delayMs = 250;
    double latencyFactor = 0.5;
    int64_t requestsPerHost = 1;
    int64_t connections = 256;
    int64_t pagesPerMinute = 0;
    bool usesWorkers = false;

    Agent agent = Agent::Crawlwright;
    std::string userAgent;
    std::string robotsToken;
    Renderer renderer = Renderer::Curl;
    bool holdActions = true;
    int64_t timeoutSeconds = 30;
    int64_t retries = 2;
    int64_t maxWaitSeconds = 300;
    int64_t maxBodyBytes = int64_t(64) << 20;

    ContentTypes contentTypes = ContentTypes::Documents;
    bool mainTextOnly = false;
    Valency valency = Valency::Evaluate;
    Lines valencySwitches;
    bool ignoredTextKeepsLinks = true;
    Lines vocabularies;
    int64_t timezoneOffset = 0;

    bool indexText = true;
    bool indexMedia = false;
    bool indexUnparsableByUrl = false;
    bool obeyNoindex = true;
    bool requireCanonical = false;
    Lines indexMustMatch;
    Lines indexMustNotMatch;
    Lines contentMustMatch;
    Lines contentMustNotMatch;
    Lines mediaTypeMustMatch;
    Lines mediaTypeMustNotMatch;
    std::string queryMustMatch;
    std::string queryMustNotMatch;
    bool skipStopWords = false;
    Lines collections = {"user"};

    DeleteOld deleteOld = DeleteOld::Off;
    int64_t deleteAge = 14;
    AgeUnit deleteAgeUnit = AgeUnit::Day;
    bool cleanSearchCache = true;
    std::string title;
    std::string intention;
    Lines expectIndexed;
    Lines expectSkipped;

    std::string schedule;
    bool isScheduleOn = true;
    int64_t keepCrawls = 10;
    std::string solrUrl;
    std::string solrUser;
    std::string solrPasswordEnv;
    PublishWhen publishWhen = PublishWhen::Manual;

    bool operator==(const Profile &) const = default;
};

/// Only a crawl that walks a bounded range can tell that a page is gone from it.
inline bool deletionApplies(const Profile &profile)
{
    return profile.range != Range::Wide && profile.maxDepth > 0 && profile.indexText &&
           (profile.mode == StartMode::Urls || profile.mode == StartMode::LinkList);
}

} // namespace cw
