#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <string>

namespace cw {

/// The numbers of both enumerations are stored in workspaces: add at the end.
enum class Outcome : uint8_t { Queued, Indexed, Loaded, Redirected, Known, Rejected, Failed, Held };

inline constexpr std::array allOutcomes = {Outcome::Indexed,  Outcome::Loaded, Outcome::Redirected, Outcome::Known,
                                           Outcome::Rejected, Outcome::Failed, Outcome::Held,       Outcome::Queued};

/// Why a URL has its outcome.
enum class Reason : uint8_t {
    Queued,
    Indexed,
    IndexingOff,
    Noindex,
    UnsupportedType,
    Redirected,
    StartMoved,
    UnsupportedScheme,
    UrlTooLong,
    OutOfRange,
    NotIncluded,
    Excluded,
    HasQuery,
    Extension,
    Embedded,
    FramesOff,
    Nofollow,
    TooDeep,
    HostCap,
    Robots,
    HttpStatus,
    Timeout,
    TooLarge,
    Network,
    BadRedirect,
    RedirectLoop,
    TooManyRedirects,
    PrivateAddress,
    LookupFailed,
    Unreachable,
    TlsFailure,
    RobotsUnavailable,
    CrawlDelayTooLong,
    RetryAfterTooLong,
    Overloaded,
    QueuedSitemap,
    QueuedCheck,
    QueuedByUrl,
    IndexedByUrl,
    Known,
    KnownUnindexed,
    Sitemap,
    LinkList,
    Checked,
    IndexNotIncluded,
    IndexExcluded,
    HostNoindex,
    CanonicalDiffers,
    ContentNotIncluded,
    ContentExcluded,
    TypeNotIncluded,
    TypeExcluded,
    HtmlOnly,
    QueryNotIncluded,
    QueryExcluded,
    WorkspaceExcluded,
    HostExcluded,
    TooManyParameters,
    IgnoredPart,
    OriginNotIncluded,
    OriginExcluded,
    NewHost,
    AddressNotIncluded,
    AddressExcluded,
    Country,
    BadSitemap,
    NotCached,
    HostDropped,
    Trap,
    DocumentsOff,
    DocumentDamaged,
    DocumentTruncated,
    DocumentEncrypted,
    DocumentTooLarge,
    DocumentTimeout,
    DocumentCrashed,
    IndexedEmpty,
    RenderFailed,
    Action,
    LoginRefused,
    LoggedOut,
    TooManyLinks,
    TruncatedBody,
    IncompleteResponse,
    RenderIncomplete,
    BotChallenge,
    LoginPage,
    ErrorPage,
    Soft404,
};

inline constexpr size_t reasonCount = size_t(Reason::Soft404) + 1;

Outcome outcomeOf(Reason reason);
/// Whether the URL has not been requested, so that other rules could still decide otherwise.
inline bool isUnloaded(Reason reason)
{
    const Outcome outcome = outcomeOf(reason);
    return outcome == Outcome::Queued || outcome == Outcome::Rejected || outcome == Outcome::Held;
}

/// Whether a hold concerns the URL alone, and says nothing of its host.
inline bool holdsOnlyItself(Reason reason)
{
    return reason == Reason::Trap || reason == Reason::Action;
}

/// Whether the server has sent a complete page in place of the one that was requested.
inline bool isSubstitutePage(Reason reason)
{
    return reason == Reason::BotChallenge || reason == Reason::LoginPage || reason == Reason::ErrorPage ||
           reason == Reason::Soft404;
}

/// Whether a successful status has come with a substitute page, or with only a part of the page.
inline bool isNotThePage(Reason reason)
{
    return isSubstitutePage(reason) || reason == Reason::TruncatedBody || reason == Reason::IncompleteResponse ||
           reason == Reason::RenderIncomplete;
}

/// Towards maxPages.
bool countsAsPage(Reason reason);

/// Stable, for programs.
const char *nameOf(Outcome outcome);
const char *nameOf(Reason reason);
QString labelOf(Outcome outcome);

struct Verdict {
    Reason reason = Reason::Queued;
    /// The one fact that the sentence needs: a pattern, a robots.txt line, a status, an address.
    /// For a URL that is in the index, its collections.
    std::string detail;

    Outcome outcome() const { return outcomeOf(reason); }
    bool isInIndex() const { return outcome() == Outcome::Indexed || reason == Reason::Known; }
    /// The name of the option that decided, "robots.txt", or null.
    const char *option() const;
    QString message() const;

    bool operator==(const Verdict &) const = default;
};

/// How many URLs have each reason.
class Tally
{
public:
    int64_t &operator[](Reason reason) { return m_counts.at(size_t(reason)); }
    int64_t operator[](Reason reason) const { return m_counts.at(size_t(reason)); }
    int64_t operator[](Outcome outcome) const;

    /// What counts towards maxPages.
    int64_t pages() const;
    /// Whether any start point led to a page.
    bool hasResult() const
    {
        return pages() + (*this)[Outcome::Known] + (*this)[Reason::IndexedByUrl] + (*this)[Reason::Checked] > 0;
    }

private:
    std::array<int64_t, reasonCount> m_counts{};
};

} // namespace cw
