#pragma once

#include "index/writer/DocumentEntry.h"
#include "policy/indexing/PageChange.h"
#include "store/Database.h"

namespace cw {

/// The documents for which an unfinished crawl has received a new version. The first page of an outage looks like an
/// edit, so the log finds it again when a second one arrives, and knows the version to go back to.
class ReplacementLog
{
public:
    struct Replacement {
        UrlId url = UrlId::None;
        VersionId oldVersion = VersionId::None;
        WallTime oldLoaded;
        VersionId newVersion = VersionId::None;
        std::optional<Reason> suspicion;
    };

    struct Match {
        UrlId url;
        PageChange::Evidence evidence;
    };

    ReplacementLog(Database &database, CrawlId crawl) : m_database(database), m_crawl(crawl) {}

    /// If the URL has been replaced before in this crawl, its old version stays the first one.
    void add(const Replacement &replacement);
    /// Lets findMatches() find the replacement of `url`.
    void addKeys(UrlId url, const PageChange &change);
    std::optional<Replacement> find(UrlId url) const;
    /// Returns the replacements that fit one outage with `change`, out of at most `maxCandidateCount` that it compares.
    std::vector<Match> findMatches(const PageChange &change, size_t maxCandidateCount) const;
    void clear();

private:
    std::optional<PageChange> readChange(UrlId url) const;

    Database &m_database;
    const CrawlId m_crawl;
};

} // namespace cw
