#include "storage/migrations/Format1Migration.h"

#include "store/Crawls.h"
#include "store/Schema.h"

namespace cw {

namespace {

constexpr const char *alterations[] = {
    "DROP VIEW document_text",
    "ALTER TABLE document ADD COLUMN other_terms TEXT DEFAULT ''",
    "ALTER TABLE crawl ADD COLUMN removed INTEGER DEFAULT 0",
    "ALTER TABLE crawl ADD COLUMN is_reviewed INTEGER DEFAULT 0",
    "ALTER TABLE deleting ADD COLUMN stale_rows INTEGER DEFAULT 0",
    // Format 1 has not kept these headers, so a 304 without them must not make a page fresh.
    "ALTER TABLE latest ADD COLUMN cache_control BLOB DEFAULT 'no-cache'",
    "ALTER TABLE latest ADD COLUMN expires BLOB",
    "ALTER TABLE replacement RENAME TO old_replacement",
};

void convertReplacements(Database &database)
{
    database.run("INSERT OR IGNORE INTO replacement SELECT crawl, url, old.version, old.loaded, visit.version, 0 "
                 "FROM old_replacement AS old JOIN visit USING (crawl, url) WHERE visit.version != 0");
    database.run("DROP TABLE old_replacement");
}

/// Format 1 has kept only the last writer's collections. The logs still have those of the other series.
void createMemberships(Database &database)
{
    database.run("INSERT INTO membership SELECT url, series.id, version, collections, depth, loaded FROM document "
                 "JOIN series ON instr(document.series, ',' || series.id || ',') "
                 "WHERE version != 0 AND document.series LIKE ',%,%,'");
    database.run("UPDATE membership SET (version, collections) = (SELECT version, detail FROM (SELECT 0 AS rank, "
                 "membership.version AS version, membership.collections AS detail UNION ALL SELECT crawl.id, "
                 "visit.version, detail FROM crawl CROSS JOIN visit ON visit.crawl = crawl.id AND visit.url = "
                 "membership.url WHERE crawl.series = membership.series AND visit.version != 0 AND (outcome = ? OR "
                 "reason = ?)) ORDER BY rank DESC LIMIT 1)",
                 Outcome::Indexed, Reason::Known);
}

/// Only the state after each series' last crawl is known.
void createSnapshots(Database &database)
{
    database.run("INSERT INTO snapshot (series, crawl) SELECT series, id FROM crawl "
                 "WHERE id IN (SELECT max(id) FROM crawl GROUP BY series) AND state NOT IN (?, ?)",
                 CrawlState::Running, CrawlState::Paused);
}

/// Makes the next crawl fetch what release 0.1.0 may have got wrong: text that it has decoded as UTF-8 without a
/// declaration, and a freshness that it has computed from a 304 alone.
void invalidateCacheEntries(Database &database, const MigrationProgress &onProgress)
{
    constexpr int64_t stepCount = 99;
    const int64_t stepSize = database.number("SELECT max(url) FROM latest") / stepCount + 1;
    for (int64_t step = 0; step < stepCount; ++step) {
        database.run("UPDATE version SET reading = 0 WHERE id IN (SELECT version FROM latest WHERE url >= ?1 AND url < "
                     "?1 + ?2) AND charset = 'UTF-8' AND instr(title || unpack(text), char(65533))",
                     step * stepSize, stepSize);
        database.run("UPDATE latest SET fresh_until = confirmed WHERE url >= ?1 AND url < ?1 + ?2 AND fresh_until > "
                     "confirmed AND confirmed > (SELECT received FROM version WHERE id = latest.version)",
                     step * stepSize, stepSize);
        onProgress(int(step) + 1);
    }
}

} // namespace

void migrateFromFormat1(Database &database, const MigrationProgress &onProgress)
{
    for (const char *alteration : alterations)
        database.run(alteration);
    createMissingSchema(database);
    convertReplacements(database);
    createMemberships(database);
    createSnapshots(database);
    invalidateCacheEntries(database, onProgress);
}

} // namespace cw
