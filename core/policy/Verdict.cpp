#include "policy/Verdict.h"

#include "base/Tr.h"
#include "url/Normaliser.h"

#include <algorithm>

namespace cw {

namespace {

struct ReasonRow {
    Reason reason;
    const char *name;
    Outcome outcome;
    const char *option;
    const char *sentence;
};

constexpr std::array<ReasonRow, reasonCount> reasons = {{
    {Reason::Queued, "queued", Outcome::Queued, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "Waiting for its turn.")},
    {Reason::Indexed, "indexed", Outcome::Indexed, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "Loaded and indexed.")},
    {Reason::IndexingOff, "indexing-off", Outcome::Loaded, "indexText",
     QT_TRANSLATE_NOOP("Crawlwright", "Loaded for its links; indexing is off.")},
    {Reason::Noindex, "noindex", Outcome::Loaded, "obeyHtmlRobotsNoindex",
     QT_TRANSLATE_NOOP("Crawlwright", "The page asks not to be indexed.")},
    {Reason::UnsupportedType, "unsupported-type", Outcome::Loaded, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Content of type %1 is not indexed.")},
    {Reason::Redirected, "redirected", Outcome::Redirected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Redirects to %1")},
    {Reason::StartMoved, "start-moved", Outcome::Redirected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The start point moved to %1")},
    {Reason::UnsupportedScheme, "unsupported-scheme", Outcome::Rejected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Links to %1: addresses are not followed.")},
    {Reason::UrlTooLong, "url-too-long", Outcome::Rejected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The URL is longer than %1 characters.")},
    {Reason::OutOfRange, "out-of-range", Outcome::Rejected, "range",
     QT_TRANSLATE_NOOP("Crawlwright", "Outside the range of the crawl.")},
    {Reason::NotIncluded, "not-included", Outcome::Rejected, "mustmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Matches none of the patterns for URLs to load.")},
    {Reason::Excluded, "excluded", Outcome::Rejected, "mustnotmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Excluded by the pattern %1")},
    {Reason::HasQuery, "has-query", Outcome::Rejected, "crawlingQ",
     QT_TRANSLATE_NOOP("Crawlwright", "URLs with a query are not loaded.")},
    {Reason::Extension, "extension", Outcome::Rejected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Files ending in .%1 are not loaded.")},
    {Reason::Embedded, "embedded", Outcome::Rejected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Embedded media, scripts and styles are not loaded.")},
    {Reason::FramesOff, "frames-off", Outcome::Rejected, "followFrames",
     QT_TRANSLATE_NOOP("Crawlwright", "Frames are not followed.")},
    {Reason::Nofollow, "nofollow", Outcome::Rejected, "obeyHtmlRobotsNofollow",
     QT_TRANSLATE_NOOP("Crawlwright", "Every link to it is marked nofollow.")},
    {Reason::TooDeep, "too-deep", Outcome::Rejected, "crawlingDepth",
     QT_TRANSLATE_NOOP("Crawlwright", "Too many links away from a start point.")},
    {Reason::HostCap, "host-cap", Outcome::Rejected, "crawlingDomMaxPages",
     QT_TRANSLATE_NOOP("Crawlwright", "Its host has reached the limit per host.")},
    {Reason::Robots, "robots", Outcome::Rejected, "robots.txt",
     QT_TRANSLATE_NOOP("Crawlwright", "Barred by robots.txt, line %1")},
    {Reason::HttpStatus, "http-status", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The server answered with status %1.")},
    {Reason::Timeout, "timeout", Outcome::Failed, "timeoutSeconds",
     QT_TRANSLATE_NOOP("Crawlwright", "The transfer took too long.")},
    {Reason::TooLarge, "too-large", Outcome::Failed, "maxBodyBytes",
     QT_TRANSLATE_NOOP("Crawlwright", "The page is larger than %1 bytes.")},
    {Reason::Network, "network", Outcome::Failed, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "The transfer failed: %1")},
    {Reason::BadRedirect, "bad-redirect", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The redirect has no usable target.")},
    {Reason::RedirectLoop, "redirect-loop", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The redirects lead in a circle.")},
    {Reason::TooManyRedirects, "too-many-redirects", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "More than %1 redirects in a row.")},
    {Reason::PrivateAddress, "private-address", Outcome::Held, "hostOverrides",
     QT_TRANSLATE_NOOP("Crawlwright",
                       "%1 is not a public address. To allow the host, name it in a start point or a host override.")},
    {Reason::LookupFailed, "lookup-failed", Outcome::Held, "retries",
     QT_TRANSLATE_NOOP("Crawlwright", "The host name could not be looked up: %1")},
    {Reason::Unreachable, "unreachable", Outcome::Held, "retries",
     QT_TRANSLATE_NOOP("Crawlwright", "The host cannot be reached: %1")},
    {Reason::TlsFailure, "tls", Outcome::Held, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "No secure connection could be made: %1")},
    {Reason::RobotsUnavailable, "robots-unavailable", Outcome::Held, "robots.txt",
     QT_TRANSLATE_NOOP("Crawlwright", "robots.txt could not be read (%1), so nothing may be loaded.")},
    {Reason::CrawlDelayTooLong, "crawl-delay-too-long", Outcome::Held, "maxWaitSeconds",
     QT_TRANSLATE_NOOP("Crawlwright", "robots.txt asks for a Crawl-delay of %1 s, longer than the crawl waits.")},
    {Reason::RetryAfterTooLong, "retry-after-too-long", Outcome::Held, "maxWaitSeconds",
     QT_TRANSLATE_NOOP("Crawlwright", "The host asks by Retry-After for a wait of %1 s, longer than the crawl waits.")},
    {Reason::Overloaded, "overloaded", Outcome::Held, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The host keeps turning requests away (%1).")},
    {Reason::QueuedSitemap, "queued-sitemap", Outcome::Queued, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Waiting to be read as a sitemap.")},
    {Reason::QueuedCheck, "queued-check", Outcome::Queued, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Waiting for its status to be checked.")},
    {Reason::QueuedByUrl, "queued-by-url", Outcome::Queued, "directDocByURL",
     QT_TRANSLATE_NOOP("Crawlwright", "Waiting to be indexed by its URL.")},
    {Reason::IndexedByUrl, "indexed-by-url", Outcome::Indexed, "directDocByURL",
     QT_TRANSLATE_NOOP("Crawlwright", "Indexed by its URL, without being requested.")},
    {Reason::Known, "known", Outcome::Known, "recrawl",
     QT_TRANSLATE_NOOP("Crawlwright", "Known from an earlier crawl, and in the index.")},
    {Reason::KnownUnindexed, "known-not-indexed", Outcome::Known, "recrawl",
     QT_TRANSLATE_NOOP("Crawlwright", "Known from an earlier crawl, and not indexed (%1).")},
    {Reason::Sitemap, "sitemap", Outcome::Loaded, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Read as a sitemap. Entries: %1.")},
    {Reason::LinkList, "link-list", Outcome::Loaded, "crawlingMode",
     QT_TRANSLATE_NOOP("Crawlwright", "Read as a list of start points.")},
    {Reason::Checked, "checked", Outcome::Loaded, nullptr, QT_TRANSLATE_NOOP("Crawlwright", "The link works.")},
    {Reason::IndexNotIncluded, "index-not-included", Outcome::Loaded, "indexmustmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Matches none of the patterns for URLs to index.")},
    {Reason::IndexExcluded, "index-excluded", Outcome::Loaded, "indexmustnotmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Kept out of the index by the pattern %1")},
    {Reason::HostNoindex, "host-do-not-index", Outcome::Loaded, "hosts",
     QT_TRANSLATE_NOOP("Crawlwright", "Kept out of the index by its host's pattern %1")},
    {Reason::CanonicalDiffers, "canonical-differs", Outcome::Loaded, "noindexWhenCanonicalUnequalURL",
     QT_TRANSLATE_NOOP("Crawlwright", "Its canonical URL is %1")},
    {Reason::ContentNotIncluded, "content-not-included", Outcome::Loaded, "indexcontentmustmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Its text matches none of the patterns.")},
    {Reason::ContentExcluded, "content-excluded", Outcome::Loaded, "indexcontentmustnotmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Its text matches the pattern %1")},
    {Reason::TypeNotIncluded, "type-not-included", Outcome::Loaded, "indexMediaTypeMustMatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Its type %1 matches none of the patterns.")},
    {Reason::TypeExcluded, "type-excluded", Outcome::Loaded, "indexMediaTypeMustNotMatch",
     QT_TRANSLATE_NOOP("Crawlwright", "Its type matches the pattern %1")},
    {Reason::HtmlOnly, "html-only", Outcome::Loaded, "contentTypes",
     QT_TRANSLATE_NOOP("Crawlwright", "Only HTML is read, not %1.")},
    {Reason::QueryNotIncluded, "query-not-included", Outcome::Loaded, "indexSolrQueryMustMatch",
     QT_TRANSLATE_NOOP("Crawlwright", "The query for pages to index does not find it.")},
    {Reason::QueryExcluded, "query-excluded", Outcome::Loaded, "indexSolrQueryMustNotMatch",
     QT_TRANSLATE_NOOP("Crawlwright", "The query for pages to leave out finds it.")},
    {Reason::WorkspaceExcluded, "workspace-excluded", Outcome::Rejected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Excluded in the whole workspace by the pattern %1")},
    {Reason::HostExcluded, "host-do-not-follow", Outcome::Rejected, "hosts",
     QT_TRANSLATE_NOOP("Crawlwright", "Excluded by its host's pattern %1")},
    {Reason::TooManyParameters, "too-many-parameters", Outcome::Rejected, "maxQueryParameters",
     QT_TRANSLATE_NOOP("Crawlwright", "Its query has more than %1 parameters.")},
    {Reason::IgnoredPart, "ignored-part", Outcome::Rejected, "ignoredTextKeepsLinks",
     QT_TRANSLATE_NOOP("Crawlwright", "It is linked only from parts of pages that are not read.")},
    {Reason::OriginNotIncluded, "origin-not-included", Outcome::Rejected, "crawlerOriginURLMustMatch",
     QT_TRANSLATE_NOOP("Crawlwright", "It is linked only from pages that links are not taken from.")},
    {Reason::OriginExcluded, "origin-excluded", Outcome::Rejected, "crawlerOriginURLMustNotMatch",
     QT_TRANSLATE_NOOP("Crawlwright", "It is linked only from pages whose links are excluded.")},
    {Reason::NewHost, "new-host", Outcome::Rejected, "crawlingDomFilterDepth",
     QT_TRANSLATE_NOOP("Crawlwright", "Its host was found too far from a start point.")},
    {Reason::AddressNotIncluded, "ip-not-included", Outcome::Rejected, "ipMustmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "The address %1 matches none of the patterns.")},
    {Reason::AddressExcluded, "ip-excluded", Outcome::Rejected, "ipMustnotmatch",
     QT_TRANSLATE_NOOP("Crawlwright", "The address %1 is excluded.")},
    {Reason::Country, "country", Outcome::Rejected, "countryMustMatchList",
     QT_TRANSLATE_NOOP("Crawlwright", "Its host is in the country %1.")},
    {Reason::BadSitemap, "bad-sitemap", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The sitemap cannot be read in full: %1")},
    {Reason::NotCached, "not-cached", Outcome::Failed, "cachePolicy",
     QT_TRANSLATE_NOOP("Crawlwright", "There is no stored copy.")},
    {Reason::HostDropped, "host-dropped", Outcome::Rejected, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "You dropped its host from the crawl.")},
    {Reason::Trap, "trap", Outcome::Held, "holdTraps",
     QT_TRANSLATE_NOOP("Crawlwright", "It belongs to a suspected trap: %1")},
    {Reason::DocumentsOff, "documents-off", Outcome::Rejected, "contentTypes",
     QT_TRANSLATE_NOOP("Crawlwright", "Only HTML is read, not files ending in .%1.")},
    {Reason::DocumentDamaged, "document-damaged", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The document cannot be read: %1.")},
    {Reason::DocumentTruncated, "document-truncated", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The end of the document is missing.")},
    {Reason::DocumentEncrypted, "document-encrypted", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The document is encrypted.")},
    {Reason::DocumentTooLarge, "document-too-large", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The document is too large: %1.")},
    {Reason::DocumentTimeout, "document-timeout", Outcome::Failed, "timeoutSeconds",
     QT_TRANSLATE_NOOP("Crawlwright", "Reading the document took longer than %1 s.")},
    {Reason::DocumentCrashed, "document-reader-failed", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The document reader failed: %1.")},
    {Reason::IndexedEmpty, "empty-without-javascript", Outcome::Indexed, "renderer",
     QT_TRANSLATE_NOOP("Crawlwright", "Indexed, but almost empty without JavaScript.")},
    {Reason::RenderFailed, "render-failed", Outcome::Failed, "renderer",
     QT_TRANSLATE_NOOP("Crawlwright", "The browser could not render the page: %1")},
    {Reason::Action, "action", Outcome::Held, "holdActions",
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "It looks like an action, such as logging out or deleting. To load it, add it as a start point.")},
    {Reason::LoginRefused, "login-refused", Outcome::Held, "hosts",
     QT_TRANSLATE_NOOP("Crawlwright", "The server asked for a login at %1, and accepted none. Correct it and resume.")},
    {Reason::LoggedOut, "logged-out", Outcome::Held, "hosts",
     QT_TRANSLATE_NOOP("Crawlwright", "The session is lost: %1 matches loggedOutPattern. Renew the login and resume.")},
    {Reason::TooManyLinks, "too-many-links", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The page has too many links: %1.")},
    {Reason::TruncatedBody, "truncated-body", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The body is truncated.")},
    {Reason::IncompleteResponse, "incomplete-response", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The status %1 does not deliver the whole page.")},
    {Reason::RenderIncomplete, "render-incomplete", Outcome::Failed, "renderer",
     QT_TRANSLATE_NOOP("Crawlwright", "The rendering is incomplete, because this request has failed: %1")},
    {Reason::BotChallenge, "bot-challenge", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The server sent a bot challenge instead of the page.")},
    {Reason::LoginPage, "login-page", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The server sent a login page instead of the page.")},
    {Reason::ErrorPage, "error-page", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "The server sent an error or placeholder page with a successful status.")},
    {Reason::Soft404, "soft-404", Outcome::Failed, nullptr,
     QT_TRANSLATE_NOOP("Crawlwright", "Soft 404: the server sends the same page for a URL that cannot exist.")},
}};

static_assert(std::ranges::adjacent_find(reasons, std::greater_equal(), &ReasonRow::reason) == reasons.end(),
              "One row per reason, in the order of the enumeration");

struct OutcomeRow {
    const char *name;
    const char *label;
};

constexpr std::array<OutcomeRow, allOutcomes.size()> outcomes = {{
    {"queued", QT_TRANSLATE_NOOP("Crawlwright", "Queued")},
    {"indexed", QT_TRANSLATE_NOOP("Crawlwright", "Indexed")},
    {"loaded", QT_TRANSLATE_NOOP("Crawlwright", "Loaded")},
    {"redirected", QT_TRANSLATE_NOOP("Crawlwright", "Redirected")},
    {"known", QT_TRANSLATE_NOOP("Crawlwright", "Known")},
    {"rejected", QT_TRANSLATE_NOOP("Crawlwright", "Rejected")},
    {"failed", QT_TRANSLATE_NOOP("Crawlwright", "Failed")},
    {"held", QT_TRANSLATE_NOOP("Crawlwright", "Held")},
}};

} // namespace

Outcome outcomeOf(Reason reason)
{
    return reasons.at(size_t(reason)).outcome;
}

bool countsAsPage(Reason reason)
{
    const Outcome outcome = outcomeOf(reason);
    return (outcome == Outcome::Indexed || outcome == Outcome::Loaded) && reason != Reason::IndexedByUrl &&
           reason != Reason::Sitemap && reason != Reason::LinkList && reason != Reason::Checked;
}

const char *nameOf(Outcome outcome)
{
    return outcomes.at(size_t(outcome)).name;
}

const char *nameOf(Reason reason)
{
    return reasons.at(size_t(reason)).name;
}

QString labelOf(Outcome outcome)
{
    return Tr::tr(outcomes.at(size_t(outcome)).label);
}

const char *Verdict::option() const
{
    return reasons.at(size_t(reason)).option;
}

QString Verdict::message() const
{
    const QString sentence = Tr::tr(reasons.at(size_t(reason)).sentence);
    // OpenSSL's words for an answer in plain http.
    if (reason == Reason::Unreachable && detail.ends_with("wrong version number"))
        return sentence.arg(Tr::tr("it does not speak https on this port. Try http:// instead."));
    // libcurl's for a connection that ends amid the handshake, which is how other plain servers react.
    if (reason == Reason::Unreachable && detail.starts_with("OpenSSL SSL_connect:"))
        return sentence.arg(Tr::tr("it hung up before https was set up. If that lasts, try http:// instead."));
    if (reason == Reason::Redirected || reason == Reason::StartMoved || reason == Reason::CanonicalDiffers)
        return sentence.arg(toQString(removeSessionIds(detail)));
    return sentence.contains("%1") ? sentence.arg(toQString(detail)) : sentence;
}

int64_t Tally::operator[](Outcome outcome) const
{
    int64_t sum = 0;
    for (const ReasonRow &row : reasons) {
        if (row.outcome == outcome)
            sum += (*this)[row.reason];
    }
    return sum;
}

int64_t Tally::pages() const
{
    int64_t sum = 0;
    for (const ReasonRow &row : reasons)
        sum += countsAsPage(row.reason) ? (*this)[row.reason] : 0;
    return sum;
}

} // namespace cw
