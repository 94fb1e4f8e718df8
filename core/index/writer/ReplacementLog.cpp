#include "index/writer/ReplacementLog.h"

#include "store/Versions.h"
#include "store/Visits.h"

namespace cw {

void ReplacementLog::add(const Replacement &replacement)
{
    m_database.run("INSERT OR FAIL INTO replacement VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
                   "ON CONFLICT DO UPDATE SET new_version = ?5, suspicion = ?6",
                   m_crawl, replacement.url, replacement.oldVersion, replacement.oldLoaded, replacement.newVersion,
                   replacement.suspicion.value_or(Reason::Queued));
}

void ReplacementLog::addKeys(UrlId url, const PageChange &change)
{
    const uint64_t lossHash = change.getLossHash();
    for (const PageChange::Key &key : change.getSimilarityKeys())
        m_database.run("REPLACE INTO replacement_key VALUES (?, ?, ?, ?, ?)", m_crawl, key.hash, key.shingleCount, url,
                       lossHash);
}

std::optional<ReplacementLog::Replacement> ReplacementLog::find(UrlId url) const
{
    Statement row = m_database.run(
        "SELECT old_version, old_loaded, new_version, suspicion FROM replacement WHERE crawl = ? AND url = ?", m_crawl,
        url);
    if (!row.next())
        return std::nullopt;
    Replacement replacement{url, row.number<VersionId>(), row.time(), row.number<VersionId>()};
    if (const auto suspicion = row.number<Reason>(); suspicion != Reason::Queued)
        replacement.suspicion = suspicion;
    return replacement;
}

std::optional<PageChange> ReplacementLog::readChange(UrlId url) const
{
    return find(url).transform([this](const Replacement &replacement) {
        return PageChange(urls::get(m_database, replacement.url),
                          versions::content(m_database, replacement.oldVersion, versions::Text::Read).page,
                          versions::content(m_database, replacement.newVersion, versions::Text::Read).page,
                          replacement.suspicion);
    });
}

std::vector<ReplacementLog::Match> ReplacementLog::findMatches(const PageChange &change, size_t maxCandidateCount) const
{
    // After a change of the boilerplate, every page has the same keys and the same loss. The inner limit bounds that.
    constexpr size_t scannedRowsPerCandidate = 4;
    const uint64_t lossHash = change.getLossHash();
    std::vector<UrlId> candidates;
    for (const PageChange::Key &key : change.getSimilarityKeys()) {
        for (Statement rows = m_database.run(
                 "SELECT url FROM (SELECT url, loss_hash FROM replacement_key WHERE crawl = ?1 AND key = ?2 AND "
                 "shingles BETWEEN ?3 - ?4 AND ?3 + ?4 LIMIT ?5) WHERE loss_hash != ?6",
                 m_crawl, key.hash, key.shingleCount, PageChange::tolerance,
                 scannedRowsPerCandidate * maxCandidateCount, lossHash);
             candidates.size() < maxCandidateCount && rows.next();) {
            if (const auto url = rows.number<UrlId>(); !std::ranges::contains(candidates, url))
                candidates.push_back(url);
        }
    }
    std::vector<Match> matches;
    for (const UrlId url : candidates) {
        const std::optional<PageChange> other = readChange(url);
        if (const auto evidence = other ? change.compareWith(*other) : PageChange::Evidence::None;
            evidence != PageChange::Evidence::None)
            matches.push_back({url, evidence});
    }
    return matches;
}

void ReplacementLog::clear()
{
    m_database.run("DELETE FROM replacement WHERE crawl = ?", m_crawl);
    m_database.run("DELETE FROM replacement_key WHERE crawl = ?", m_crawl);
}

} // namespace cw
