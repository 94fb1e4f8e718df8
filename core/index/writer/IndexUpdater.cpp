#include "index/writer/IndexUpdater.h"

#include "index/retention/Proposals.h"

#include <ranges>

namespace cw {

namespace {

constexpr uint64_t substituteMark = 1;

/// Whether the verdict keeps a page out of the index on purpose, and not just because nothing can read it.
bool keepsOut(const Verdict &verdict)
{
    return verdict.outcome() == Outcome::Loaded && verdict.reason != Reason::UnsupportedType &&
           verdict.reason != Reason::LinkList;
}

bool isByUrl(Reason reason)
{
    return reason == Reason::IndexNotIncluded || reason == Reason::IndexExcluded || reason == Reason::HostNoindex;
}

DocumentEntry toEntry(const IndexUpdater::Response &response)
{
    return {response.visit.version, response.verdict.detail, response.visit.arrival.depth, response.loaded};
}

} // namespace

IndexUpdater::Result IndexUpdater::update(const Response &response)
{
    const Visit &visit = response.visit;
    const Verdict &verdict = response.verdict;
    const bool mayTakeDocument =
        visit.purpose == Purpose::Page &&
        (keepsOut(verdict) || isGone(visit.status) || verdict.outcome() == Outcome::Redirected ||
         isSubstitutePage(verdict.reason) || verdict.reason == Reason::UnsupportedType);
    // After any other failure, the last good version stays.
    if (!verdict.isInIndex() && !mayTakeDocument)
        return {};
    const StoredDocument present = m_documents.find(visit.url);
    if (m_crawl.doubts > 0 &&
        m_database.run("DELETE FROM removal WHERE crawl = ? AND url = ?", m_crawl.id, visit.url).changedRows())
        --m_crawl.doubts;
    else
        m_crawl.checked += present.exists();

    Result result;
    if (present.exists())
        result = updateExisting(present, response);
    else if (verdict.isInIndex())
        m_documents.put(present, toEntry(response), m_crawl.series, response.fresh);
    // Only the end can tell, and until then nothing is flushed.
    m_crawl.alarm = 5 * m_crawl.doubts > m_crawl.checked ? Alarm::MassLoss : Alarm::None;
    return result;
}

IndexUpdater::Result IndexUpdater::updateExisting(const StoredDocument &present, const Response &response)
{
    const Verdict &verdict = response.verdict;
    if (isSubstitutePage(verdict.reason))
        return stageSubstitute(present.url, verdict.reason);
    if (isSuccess(response.content.status) && present.entry.version != response.visit.version &&
        response.url.isHttp() && !isByUrl(verdict.reason)) {
        if (std::optional<Result> result = checkReplacement(present, response))
            return std::move(*result);
    }
    if (verdict.reason == Reason::UnsupportedType)
        return {};
    if (!verdict.isInIndex())
        return {.isAccepted = withdraw(present, response)};
    m_documents.put(present, toEntry(response), m_crawl.series, response.fresh);
    return {};
}

std::optional<IndexUpdater::Result> IndexUpdater::checkReplacement(const StoredDocument &present,
                                                                   const Response &response)
{
    const Visit &visit = response.visit;
    const VersionId oldVersion = present.entry.version;
    // Such as an error in JSON.
    if (!response.content.isParsed && versions::isParsed(m_database, oldVersion))
        return stageSubstitute(present.url, Reason::ErrorPage);
    m_replacements.add({present.url, oldVersion, present.entry.loaded, visit.version, response.suspicion});
    if (!response.content.isParsed ||
        versions::textHash(m_database, oldVersion) == versions::textHash(m_database, visit.version))
        return std::nullopt;

    const Page storedPage =
        response.fresh ? Page() : versions::content(m_database, visit.version, versions::Text::Read).page;
    const Page &page = response.fresh ? response.content.page : storedPage;
    bool hasCollapsed = false;
    if (page.text.size() <= PageChange::maxTextSize || response.suspicion) {
        const PageChange change(response.url, versions::content(m_database, oldVersion, versions::Text::Read).page,
                                page, response.suspicion);
        if (std::optional<Result> outage = findOutage(response, change))
            return outage;
        hasCollapsed = change.getKind() == PageChange::Kind::Collapse;
    }
    const bool hasShrunk =
        visit.arrival.role == Role::Start && hasLostMostLinks(versions::links(m_database, oldVersion), page.links);
    if (!hasCollapsed && !(hasShrunk && response.verdict.isInIndex()))
        return std::nullopt;
    if (!response.verdict.isInIndex())
        return stageSubstitute(present.url, Reason::ErrorPage);
    stage(present.url, hasCollapsed ? RemovalCause::Collapsed : RemovalCause::Shrunk);
    return Result{.isAccepted = false};
}

std::optional<IndexUpdater::Result> IndexUpdater::findOutage(const Response &response, const PageChange &change)
{
    const UrlId url = response.visit.url;
    constexpr size_t sampleSize = 4;
    constexpr size_t maxRevokedCount = 500;
    if (change.getKind() == PageChange::Kind::Substitution && !isSubstitutePage(change.getReason()))
        return Result{.isAccepted = false, .rejection = change.getReason()};

    using Match = ReplacementLog::Match;
    const auto isKnownSubstitute = [this](const Match &match) {
        return removals::findCause(m_database, m_crawl.id, match.url) == RemovalCause::Substituted;
    };
    std::vector<Match> matches = m_replacements.findMatches(change, sampleSize);
    const bool isKnownOutage = std::ranges::any_of(matches, isKnownSubstitute);
    const bool isOutage = isKnownOutage || change.getKind() == PageChange::Kind::Substitution || matches.size() >= 2 ||
                          std::ranges::contains(matches, PageChange::Evidence::Strong, &Match::evidence);
    if (isOutage && !isKnownOutage && matches.size() == sampleSize)
        matches = m_replacements.findMatches(change, maxRevokedCount);
    m_replacements.addKeys(url, change);
    if (!isOutage) {
        const auto other = matches.empty() ? std::nullopt : visits::find(m_database, m_crawl.id, matches.front().url);
        if (!other || !other->verdict.isInIndex() || !response.verdict.isInIndex())
            return std::nullopt;
        // A third page would make it an outage, so neither text may be searched or flushed until the crawl ends.
        if (restoreOldVersion(*other))
            stage(other->url, RemovalCause::Converged);
        stage(url, RemovalCause::Converged);
        return Result{.isAccepted = false};
    }
    Result result = stageSubstitute(url, change.getReason());
    for (const Match &match : matches) {
        if (match.url != url && !isKnownSubstitute(match))
            result.revokedUrls.push_back(match.url);
    }
    return result;
}

/// Returns whether the document is gone already.
bool IndexUpdater::withdraw(const StoredDocument &present, const Response &response)
{
    const Visit &visit = response.visit;
    const std::string_view target = response.verdict.detail;
    if (isGone(visit.status)) {
        stage(visit.url, RemovalCause::Gone);
    } else if (response.verdict.outcome() == Outcome::Redirected) {
        // A login page is told in its query where to return to.
        stage(visit.url, isPermanentRedirect(visit.status) ? RemovalCause::Moved : RemovalCause::Diverted,
              hash64(target.substr(0, target.find('?'))) | 2);
    } else if (isByUrl(response.verdict.reason) ||
               (!response.isBarredByHeader &&
                versions::hash(m_database, present.entry.version) == versions::hash(m_database, visit.version))) {
        // The user's own filter has decided, as the preview has shown.
        leaveSeries(present);
        return true;
    } else {
        stage(visit.url, RemovalCause::Unindexable);
    }
    return false;
}

void IndexUpdater::leaveSeries(const StoredDocument &present)
{
    m_crawl.removedCount += m_documents.findEntry(present, m_crawl.series).exists() && !present.isShared();
    m_documents.leave(present, m_crawl.series);
}

IndexUpdater::Result IndexUpdater::stageSubstitute(UrlId url, Reason reason)
{
    stage(url, RemovalCause::Substituted, substituteMark);
    return {.isAccepted = false, .rejection = reason};
}

void IndexUpdater::stage(UrlId url, RemovalCause cause, uint64_t mark)
{
    m_crawl.doubts += !removals::findCause(m_database, m_crawl.id, url);
    removals::stage(m_database, m_crawl.id, url, cause, mark);
}

bool IndexUpdater::restoreOldVersion(const Visit &visit)
{
    const auto replacement = m_replacements.find(visit.url);
    if (!replacement)
        return false;
    if (const StoredDocument present = m_documents.find(visit.url);
        visit.verdict.isInIndex() && present.entry.version == visit.version)
        m_documents.put(present,
                        {replacement->oldVersion, visit.verdict.detail, visit.arrival.depth, replacement->oldLoaded},
                        m_crawl.series);
    versions::setLatest(m_database, visit.url, replacement->oldVersion, {replacement->oldLoaded});
    return true;
}

void IndexUpdater::revoke(const Visit &visit)
{
    if (restoreOldVersion(visit))
        return stage(visit.url, RemovalCause::Substituted, substituteMark);
    if (const StoredDocument present = m_documents.find(visit.url); present.entry.version == visit.version)
        m_documents.leave(present, m_crawl.series);
    versions::forgetLatest(m_database, visit.url);
}

void IndexUpdater::applyNewVerdict(const Visit &visit, const Verdict &verdict, WallTime loaded)
{
    const StoredDocument present = m_documents.find(visit.url);
    // A document that this crawl has left as it was stays so.
    if (present.exists() && present.entry.version != visit.version &&
        removals::findCause(m_database, m_crawl.id, visit.url))
        return;
    if (verdict.isInIndex())
        m_documents.put(present, {visit.version, verdict.detail, visit.arrival.depth, loaded}, m_crawl.series);
    else if (keepsOut(verdict))
        leaveSeries(present);
}

void IndexUpdater::finishCrawl(const Policy &policy, const Scope &scope, const std::function<void(UrlId)> &rejectVisit)
{
    if (m_crawl.doubts > 0) {
        const DeferredEdits edits = reviewStagedChanges(m_database, m_crawl.id, policy);
        for (const UrlId url : edits.accepted)
            removals::acceptEdit(m_database, m_documents, m_crawl, url);
        std::ranges::for_each(edits.rejected, rejectVisit);
    }
    proposeRemovals(m_database, m_crawl, policy, scope);
    removals::review(m_database, m_crawl);
    if (m_crawl.removals > 0 && m_crawl.alarm != Alarm::MassLoss)
        removals::apply(m_database, m_documents, m_crawl, removals::automaticCauses);
    m_replacements.clear();
    removals::dropOutdated(m_database, m_crawl.id);
}

} // namespace cw
