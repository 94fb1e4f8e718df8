#include "profile/OptionRows.h"

namespace cw::rows {

namespace {

constexpr int64_t secondsPerDay = 86'400;

constexpr Choice recrawls[] = {
    {"nodoubles", QT_TRANSLATE_NOOP("Crawlwright", "Never load them again")},
    {"reload", QT_TRANSLATE_NOOP("Crawlwright", "Check them again")},
};

constexpr Choice cachePolicies[] = {
    {"nocache", QT_TRANSLATE_NOOP("Crawlwright", "Never; ask the server")},
    {"iffresh", QT_TRANSLATE_NOOP("Crawlwright", "While it is fresh")},
    {"ifexist", QT_TRANSLATE_NOOP("Crawlwright", "Whenever there is one")},
    {"cacheonly", QT_TRANSLATE_NOOP("Crawlwright", "Always; stay offline")},
};

constexpr Choice agents[] = {
    {"crawlwright", QT_TRANSLATE_NOOP("Crawlwright", "Crawlwright")},
    {"googlebot", QT_TRANSLATE_NOOP("Crawlwright", "Googlebot")},
    {"browser", QT_TRANSLATE_NOOP("Crawlwright", "A browser")},
    {"custom", QT_TRANSLATE_NOOP("Crawlwright", "My own name")},
};

constexpr Choice renderers[] = {
    {"curl", QT_TRANSLATE_NOOP("Crawlwright", "As the server sends them")},
    {"chrome", QT_TRANSLATE_NOOP("Crawlwright", "After running their JavaScript")},
};

constexpr Option loadingOptionRows[] = {
    {"recrawl", OptionGroup::Reuse, choiceOf<&Profile::recrawl>(recrawls),
     QT_TRANSLATE_NOOP("Crawlwright", "Known pages"),
     QT_TRANSLATE_NOOP("Crawlwright", "reload asks whether each has changed; nodoubles does not. Either way, an "
                                      "unchanged page is judged under this profile and gives its stored links.")},
    {"reloadIfOlderNumber", OptionGroup::Reuse,
     IntegerField{&Profile::reloadAge, 0, 1000000, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "Any age")},
     QT_TRANSLATE_NOOP("Crawlwright", "Only if older than"),
     QT_TRANSLATE_NOOP("Crawlwright", "Pages that were checked more recently are skipped as known; 0 checks all."),
     [](const Profile &p) { return p.recrawl == Recrawl::Reload; }},
    {"reloadIfOlderUnit", OptionGroup::Reuse, choiceOf<&Profile::reloadAgeUnit>(ageUnits),
     QT_TRANSLATE_NOOP("Crawlwright", "Unit of that age"),
     QT_TRANSLATE_NOOP("Crawlwright", "A month is 30 days, and a year 365."),
     [](const Profile &p) { return p.recrawl == Recrawl::Reload && p.reloadAge > 0; }},
    {"cachePolicy", OptionGroup::Reuse, choiceOf<&Profile::cachePolicy>(cachePolicies),
     QT_TRANSLATE_NOOP("Crawlwright", "Use a stored copy"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "iffresh follows RFC 9111. Under cacheonly no connection is opened, and a page without a copy fails.")},
    {"storeHTCache", OptionGroup::Reuse, BoolField{&Profile::storeBodies},
     QT_TRANSLATE_NOOP("Crawlwright", "Keep a copy of each page"),
     QT_TRANSLATE_NOOP("Crawlwright", "Store each page as it was sent, unless it says noarchive. The cache policies "
                                      "and the search page use the copy.")},

    {"delayMs", OptionGroup::Speed,
     IntegerField{&Profile::delayMs, 0, secondsPerDay * 1000, QT_TRANSLATE_NOOP("Crawlwright", "ms")},
     QT_TRANSLATE_NOOP("Crawlwright", "Wait between requests"),
     QT_TRANSLATE_NOOP("Crawlwright", "The least wait after a host's response. A longer Crawl-delay in robots.txt "
                                      "wins. Public hosts get at least 100 ms.")},
    {"latencyFactor", OptionGroup::Speed, RealField{&Profile::latencyFactor, 0, 100},
     QT_TRANSLATE_NOOP("Crawlwright", "Latency factor"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "Wait at least this many times the host's mean response time, so that a slow server is asked less often.")},
    {"MaxSameHostInQueue", OptionGroup::Speed, IntegerField{&Profile::requestsPerHost, 1, 1000},
     QT_TRANSLATE_NOOP("Crawlwright", "Requests at once per host"),
     QT_TRANSLATE_NOOP("Crawlwright", "A host is a name, whatever the scheme, port or www. Public hosts get at most 4, "
                                      "and a host with a Crawl-delay gets 1.")},
    {"connections", OptionGroup::Speed, IntegerField{&Profile::connections, 1, 100'000},
     QT_TRANSLATE_NOOP("Crawlwright", "Requests at once in all"),
     QT_TRANSLATE_NOOP("Crawlwright", "The most requests that the crawl has in flight, over all hosts.")},
    {"customPPM", OptionGroup::Speed,
     IntegerField{&Profile::pagesPerMinute, 0, largestCount, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "No limit")},
     QT_TRANSLATE_NOOP("Crawlwright", "Pages per minute"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "The most pages that the crawl asks for in a minute, over all hosts; 0 means no limit. The setting "
         "crawlingPerformance=minimum stands for 10 pages on 1 connection, and maximum for no limit on 1,000.")},
    {"crawlOrder", OptionGroup::Speed, BoolField{&Profile::usesWorkers},
     QT_TRANSLATE_NOOP("Crawlwright", "Load on remote workers"),
     QT_TRANSLATE_NOOP("Crawlwright", "Hands the pages to the workers at the Redis server in the workspace's settings. "
                                      "Hosts with a login, a browser or a proxy, and files, stay on this machine.")},

    {"agentName", OptionGroup::Loading, choiceOf<&Profile::agent>(agents),
     QT_TRANSLATE_NOOP("Crawlwright", "Introduce the crawler as"),
     QT_TRANSLATE_NOOP("Crawlwright", "Sets the User-Agent header, and the name under which robots.txt is read. "
                                      "robots.txt is obeyed under every one.")},
    {"userAgent", OptionGroup::Loading,
     TextField{&Profile::userAgent, checkHeaderValue, "ExampleBot/1.0 (+https://example.org/bot)"},
     QT_TRANSLATE_NOOP("Crawlwright", "User-Agent header"),
     QT_TRANSLATE_NOOP("Crawlwright", "Sent with every request."),
     [](const Profile &p) { return p.agent == Agent::Custom; }},
    {"robotsToken", OptionGroup::Loading, TextField{&Profile::robotsToken, checkRobotsToken, "ExampleBot"},
     QT_TRANSLATE_NOOP("Crawlwright", "Name in robots.txt"),
     QT_TRANSLATE_NOOP("Crawlwright", "The group of robots.txt, and the meta tags, that apply. If empty, crawlwright."),
     [](const Profile &p) { return p.agent == Agent::Custom; }},
    {"renderer", OptionGroup::Loading, choiceOf<&Profile::renderer>(renderers),
     QT_TRANSLATE_NOOP("Crawlwright", "Read pages"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "chrome runs each HTML page in the installed Chromium or Chrome, which is much slower. Its "
                       "requests obey the same rules; images, fonts and media are not loaded.")},
    {"holdActions", OptionGroup::Loading, BoolField{&Profile::holdActions},
     QT_TRANSLATE_NOOP("Crawlwright", "Hold links that act"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "On a host with a login or cookies, hold URLs that look like logging out, deleting or "
                       "unsubscribing, or that carry a CSRF token. Forms are never submitted.")},
    {"timeoutSeconds", OptionGroup::Loading,
     IntegerField{&Profile::timeoutSeconds, 1, secondsPerDay, QT_TRANSLATE_NOOP("Crawlwright", "s")},
     QT_TRANSLATE_NOOP("Crawlwright", "Time-out"),
     QT_TRANSLATE_NOOP("Crawlwright", "How long a transfer or a page's scripts may make no progress, and how long a "
                                      "document may take to read. A whole transfer gets 20 times as long.")},
    {"retries", OptionGroup::Loading, IntegerField{&Profile::retries, 0, 100},
     QT_TRANSLATE_NOOP("Crawlwright", "Retries"),
     QT_TRANSLATE_NOOP("Crawlwright", "How often a passing failure is tried again, with growing waits. Lookup and "
                                      "connection failures count against the host, not against a URL.")},
    {"maxWaitSeconds", OptionGroup::Loading,
     IntegerField{&Profile::maxWaitSeconds, 0, 365 * secondsPerDay, QT_TRANSLATE_NOOP("Crawlwright", "s")},
     QT_TRANSLATE_NOOP("Crawlwright", "Longest wait for a host"),
     QT_TRANSLATE_NOOP("Crawlwright", "A host that asks for a longer wait, by Crawl-delay or Retry-After, has its URLs "
                                      "held. Resuming tries again.")},
    {"maxBodyBytes", OptionGroup::Loading,
     IntegerField{&Profile::maxBodyBytes, 1, int64_t(256) << 20, QT_TRANSLATE_NOOP("Crawlwright", "bytes"), nullptr,
                  QT_TRANSLATE_NOOP("Crawlwright", "byte")},
     QT_TRANSLATE_NOOP("Crawlwright", "Largest page"),
     QT_TRANSLATE_NOOP("Crawlwright", "A page or sitemap that is larger than this after decompression fails.")},
};

} // namespace

std::span<const Option> loading()
{
    return loadingOptionRows;
}

} // namespace cw::rows
