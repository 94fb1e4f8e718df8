#include "index/retention/GarbageCollector.h"

namespace cw {

namespace {
constexpr int garbageBatchSize = 1000;
} // namespace

GarbageCollector::GarbageCollector(Database &database, DocumentIndex &documents)
    : m_database(database), m_documents(documents)
{
    // The word index reads old versions to delete their words.
    m_documents.flush();
    m_database.run("CREATE TEMP TABLE IF NOT EXISTS deletion_batch (url INTEGER PRIMARY KEY)");
}

void GarbageCollector::purgeVersions(std::span<const UrlId> urls)
{
    m_database.run("DELETE FROM deletion_batch");
    for (const UrlId url : urls)
        m_database.run("INSERT OR IGNORE INTO deletion_batch VALUES (?)", url);
    for (const char *sql :
         {"UPDATE visit SET version = 0 WHERE crawl IN (SELECT id FROM crawl) AND url IN deletion_batch",
          "DELETE FROM snapshot_entry WHERE snapshot IN (SELECT id FROM snapshot) AND url IN deletion_batch",
          "DELETE FROM replacement WHERE crawl IN (SELECT id FROM crawl) AND url IN deletion_batch",
          "DELETE FROM latest WHERE url IN deletion_batch", "DELETE FROM version WHERE url IN deletion_batch"})
        m_database.run(sql);
}

bool GarbageCollector::collectBatch()
{
    m_database.run("DELETE FROM deletion_batch");
    if (!collectSnapshotEntries() && !collectVisits())
        return false;
    deleteUnreferenced();
    return true;
}

/// The snapshot before a deleted one has relied on its entries, and so inherits them.
bool GarbageCollector::collectSnapshotEntries()
{
    const int64_t snapshot = m_database.number("SELECT min(id) FROM snapshot WHERE crawl IS NULL");
    if (snapshot == 0)
        return false;
    const int64_t previous = m_database.number(
        "SELECT max(id) FROM snapshot WHERE id < ?1 AND series = (SELECT series FROM snapshot WHERE id = ?1)",
        snapshot);
    const bool hasEntries =
        m_database
            .run("INSERT INTO deletion_batch SELECT url FROM snapshot_entry WHERE snapshot = ? ORDER BY url LIMIT ?",
                 snapshot, garbageBatchSize)
            .changedRows();
    if (previous != 0)
        m_database.run("INSERT OR IGNORE INTO snapshot_entry SELECT ?, url, version, collections, depth, loaded "
                       "FROM snapshot_entry WHERE snapshot = ? AND url IN deletion_batch",
                       previous, snapshot);
    m_database.run("DELETE FROM snapshot_entry WHERE snapshot = ? AND url IN deletion_batch", snapshot);
    if (!hasEntries) {
        m_database.run("DELETE FROM snapshot WHERE id = ?", snapshot);
        m_documents.snapshots().clearCache();
    }
    return true;
}

bool GarbageCollector::collectVisits()
{
    auto crawl = CrawlId::None;
    do
        crawl = m_database.number<CrawlId>("SELECT min(crawl) FROM visit WHERE crawl > ?", crawl);
    while (m_database.number<bool>("SELECT 1 FROM crawl WHERE id = ?", crawl));
    if (crawl == CrawlId::None)
        return false;
    m_database.run("INSERT INTO deletion_batch SELECT url FROM visit WHERE crawl = ? ORDER BY url LIMIT ?", crawl,
                   garbageBatchSize);
    m_database.run("DELETE FROM visit WHERE crawl = ? AND url IN deletion_batch", crawl);
    return true;
}

void GarbageCollector::deleteUnreferenced()
{
    m_database.run(
        "DELETE FROM latest WHERE url IN deletion_batch "
        "AND NOT EXISTS (SELECT 1 FROM document WHERE document.url = latest.url AND version != 0) "
        "AND NOT EXISTS (SELECT 1 FROM visit WHERE crawl IN (SELECT id FROM crawl) AND visit.url = latest.url)");
    m_database.run(
        "DELETE FROM version WHERE url IN deletion_batch "
        "AND NOT EXISTS (SELECT 1 FROM document WHERE document.url = version.url AND document.version = version.id) "
        "AND NOT EXISTS (SELECT 1 FROM latest WHERE latest.url = version.url AND latest.version = version.id) "
        "AND NOT EXISTS (SELECT 1 FROM membership WHERE membership.url = version.url "
        "AND membership.version = version.id) "
        "AND NOT EXISTS (SELECT 1 FROM visit WHERE crawl IN (SELECT id FROM crawl) AND visit.url = version.url "
        "AND visit.version = version.id) "
        "AND NOT EXISTS (SELECT 1 FROM snapshot_entry WHERE snapshot IN (SELECT id FROM snapshot) "
        "AND snapshot_entry.url = version.url AND snapshot_entry.version = version.id) "
        "AND NOT EXISTS (SELECT 1 FROM replacement WHERE crawl IN (SELECT id FROM crawl) "
        "AND replacement.url = version.url AND version.id IN (old_version, new_version))");
    m_database.run("DELETE FROM url WHERE id IN deletion_batch AND NOT EXISTS (SELECT 1 FROM document WHERE "
                   "document.url = url.id) "
                   "AND NOT EXISTS (SELECT 1 FROM version WHERE version.url = url.id) "
                   "AND NOT EXISTS (SELECT 1 FROM visit WHERE crawl IN (SELECT id FROM crawl) AND visit.url = url.id)");
}

} // namespace cw
