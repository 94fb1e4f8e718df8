#include "index/writer/SnapshotJournal.h"

namespace cw {

void SnapshotJournal::takeSnapshot(SeriesId series, CrawlId crawl)
{
    if (hasSnapshot(crawl) && m_database.number<bool>("SELECT 1 FROM crawl WHERE series = ? AND id > ?", series, crawl))
        return;
    m_database.run("UPDATE snapshot SET crawl = NULL WHERE crawl = ?", crawl);
    m_newestSnapshots[series] =
        m_database.run("INSERT INTO snapshot (series, crawl) VALUES (?, ?)", series, crawl).insertedId();
}

bool SnapshotJournal::hasSnapshot(CrawlId crawl) const
{
    return m_database.number<bool>("SELECT 1 FROM snapshot WHERE crawl = ?", crawl);
}

void SnapshotJournal::recordChange(SeriesId series, UrlId url, const DocumentEntry &entry)
{
    const auto [newest, isUnknown] = m_newestSnapshots.try_emplace(series);
    if (isUnknown)
        newest->second = m_database.number("SELECT max(id) FROM snapshot WHERE series = ?", series);
    if (newest->second != 0)
        m_database.run("INSERT OR IGNORE INTO snapshot_entry VALUES (?, ?, ?, CAST(? AS TEXT), ?, ?)", newest->second,
                       url, entry.version, entry.collections, entry.depth, entry.loaded);
}

std::map<UrlId, DocumentEntry> SnapshotJournal::readChangedEntries(CrawlId crawl) const
{
    std::map<UrlId, DocumentEntry> entries;
    for (Statement rows = m_database.run(
             "SELECT url, version, collections, depth, loaded FROM snapshot_entry WHERE snapshot IN (SELECT later.id "
             "FROM snapshot AS own JOIN snapshot AS later ON later.series = own.series AND later.id >= own.id "
             "WHERE own.crawl = ?) ORDER BY snapshot",
             crawl);
         rows.next();) {
        const auto url = rows.number<UrlId>();
        entries.try_emplace(url,
                            DocumentEntry{rows.number<VersionId>(), rows.bytes(), rows.number<int>(), rows.time()});
    }
    return entries;
}

} // namespace cw
