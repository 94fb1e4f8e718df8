#pragma once

#include "index/writer/DocumentIndex.h"
#include "store/Crawls.h"

namespace cw {

/// Stored as numbers: add at the end.
enum class RemovalCause {
    Gone,
    Moved,
    /// What the site now sends is not for the index.
    Unindexable,
    /// See isSubstitutePage().
    Substituted,
    /// By a redirect that is not permanent, or that leads to no page of its own.
    Diverted,
    /// A seed that has lost most of its links. Approval applies its new version.
    Shrunk,
    /// A crawl from scratch did not find it.
    Stale,
    /// deleteold.
    Unreached,
    /// By the profile.
    Excluded,
    /// By robots.txt.
    Barred,
    /// See PageChange::Kind::Collapse. Approval applies its new version.
    Collapsed,
    /// It has the same text as one other page, which may be a merge. Approval applies its new version.
    Converged,
};

QString describe(RemovalCause cause);

/// A bit mask, which SQL tests with `? >> cause & 1`.
enum class RemovalCauses : uint32_t { All = ~uint32_t(0) };

template <std::same_as<RemovalCause>... Causes>
constexpr RemovalCauses toCauses(Causes... causes)
{
    return RemovalCauses(((uint32_t(1) << std::to_underlying(causes)) | ...));
}

/// The documents that a crawl would take out of the index wait here: until it ends, and if need be for approval.
namespace removals {

/// A small site or host loses a fifth of its documents with a page or two, which is no mass loss.
inline constexpr int64_t minMassLossCount = 3;

/// These are applied when the crawl finishes, unless they amount to a mass loss.
inline constexpr RemovalCauses automaticCauses =
    toCauses(RemovalCause::Gone, RemovalCause::Moved, RemovalCause::Unindexable, RemovalCause::Stale);
/// These come from proposeRemovals(), and not from a response.
inline constexpr RemovalCauses proposedCauses =
    toCauses(RemovalCause::Stale, RemovalCause::Unreached, RemovalCause::Excluded, RemovalCause::Barred);

/// Documents with one `mark`, other than 0, have met one outage.
void stage(Database &database, CrawlId crawl, UrlId url, RemovalCause cause, uint64_t mark = 0);
std::optional<RemovalCause> findCause(Database &database, CrawlId crawl, UrlId url);

/// For a crawl that has ended: sets its count of removals and its alarm.
void review(Database &database, CrawlRecord &crawl);
/// Returns the origins that would lose more than a fifth of their documents, and at least three, to `causes`.
std::vector<std::string> findOriginsWithMassLoss(Database &database, const CrawlRecord &crawl, RemovalCauses causes);
/// What the site has done, as against what the profile asks for.
inline constexpr RemovalCauses lossCauses =
    toCauses(RemovalCause::Gone, RemovalCause::Moved, RemovalCause::Unindexable, RemovalCause::Substituted,
             RemovalCause::Diverted, RemovalCause::Stale);
/// Drops what has been confirmed, removed or staged anew since, from the crawls that have ended before `newest`.
void dropOutdated(Database &database, CrawlId newest);

/// Applies `causes` to the documents that no crawl has confirmed since.
void apply(Database &database, DocumentIndex &documents, CrawlRecord &crawl, RemovalCauses causes);
/// Indexes the new version of a document that is staged as Shrunk, Collapsed or Converged.
void acceptEdit(Database &database, DocumentIndex &documents, const CrawlRecord &crawl, UrlId url);
/// Keeps the documents that wait for one of `causes`.
void dismiss(Database &database, CrawlRecord &crawl, RemovalCauses causes);

void forEach(Database &database, CrawlId crawl, const std::function<void(const QString &url, RemovalCause)> &take);

} // namespace removals

} // namespace cw
