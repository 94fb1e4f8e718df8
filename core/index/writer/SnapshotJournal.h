#pragma once

#include "index/writer/DocumentEntry.h"
#include "store/Database.h"

#include <map>

namespace cw {

/// The history of the index: a copy-on-write snapshot of a series' documents for the end of each of its crawls.
///
/// Before a document first changes after the newest snapshot, its entry is saved there. So its entry as of a snapshot
/// is the one saved in that or the next later snapshot that has any, and otherwise the current one.
class SnapshotJournal
{
public:
    explicit SnapshotJournal(Database &database) : m_database(database) {}

    /// Makes the current state that of the end of `crawl`. If the crawl has ended before, this replaces its
    /// snapshot, unless the series has a later crawl, whose changes it would then include.
    void takeSnapshot(SeriesId series, CrawlId crawl);
    bool hasSnapshot(CrawlId crawl) const;

    /// Call it before `series` changes its entry for `url`, which is `entry` until then.
    void recordChange(SeriesId series, UrlId url, const DocumentEntry &entry);

    /// Returns the entries, as of the end of `crawl`, of the documents that its series has changed since.
    std::map<UrlId, DocumentEntry> readChangedEntries(CrawlId crawl) const;

    /// Call it after a transaction has been rolled back, or a snapshot has been deleted.
    void clearCache() { m_newestSnapshots.clear(); }

private:
    Database &m_database;
    /// 0 for a series that has none.
    std::map<SeriesId, int64_t> m_newestSnapshots;
};

} // namespace cw
