#include "store/Schema.h"

#include "base/Tr.h"

namespace cw {

namespace {

// Like workspaceFormat, it also stands in `definitions`, because a pragma takes no parameters.
constexpr int64_t applicationId = 0x43725772;

// Enumerations are stored as their numbers, times as milliseconds since 1970, and "no row" as the id 0.
constexpr const char *definitions[] = {
    "PRAGMA application_id = 0x43725772",
    "PRAGMA user_version = 2",

    "CREATE TABLE IF NOT EXISTS url (id INTEGER PRIMARY KEY, text TEXT UNIQUE)",

    // links, headings, text and body are zstd frames. They come last, so that reading the other columns stays cheap.
    R"(CREATE TABLE IF NOT EXISTS version (
        id INTEGER PRIMARY KEY, url INTEGER, status INTEGER, hash INTEGER, source INTEGER, reading INTEGER,
        has_text INTEGER, has_anchor_text INTEGER, has_body INTEGER, skips_stop_words INTEGER, is_parsed INTEGER,
        robots INTEGER, size INTEGER, last_modified INTEGER, date INTEGER, robots_tags BLOB, media_type TEXT,
        charset TEXT, title TEXT, description TEXT, language TEXT, canonical TEXT, author TEXT, keywords TEXT,
        terms TEXT, fingerprint BLOB, needs_scripts INTEGER, text_hash INTEGER, received INTEGER,
        is_rendered INTEGER, head BLOB, links BLOB, headings BLOB, text BLOB, body BLOB))",
    "CREATE INDEX IF NOT EXISTS version_by_url ON version (url)",
    R"(CREATE TABLE IF NOT EXISTS latest (
        url INTEGER PRIMARY KEY, version INTEGER, confirmed INTEGER, fresh_until INTEGER, etag BLOB,
        last_modified BLOB, cache_control BLOB, expires BLOB))",

    // A row whose version is 0 is the tombstone of a removed document. series is a list such as ",1,4,".
    R"(CREATE TABLE IF NOT EXISTS document (
        url INTEGER PRIMARY KEY, version INTEGER, collections TEXT, depth INTEGER, loaded INTEGER, change INTEGER,
        series TEXT, other_terms TEXT DEFAULT ''))",
    "CREATE INDEX IF NOT EXISTS document_by_change ON document (change)",

    // char(3) is skipStopWordsMark.
    R"(CREATE VIEW IF NOT EXISTS document_text AS
        SELECT id, mark || title AS title, mark || description AS description, mark || unpack(headings) AS headings,
            mark || unpack(text) AS text,
            facets((SELECT text FROM url WHERE id = version.url), media_type, language, terms || other_terms,
                collections) AS facets
        FROM (SELECT *, iif(skips_stop_words, char(3), '') AS mark FROM version) AS version
        JOIN document ON document.url = version.url AND document.version = version.id)",
    R"(CREATE VIRTUAL TABLE IF NOT EXISTS word_index USING fts5 (
        title, description, headings, text, facets, content = document_text, content_rowid = id, tokenize = words))",
    "INSERT INTO word_index (word_index, rank) VALUES ('hashsize', 64 * 1024 * 1024)",
    // Each commit adds a segment. Merging 32 at a time copies each word once in a crawl of a million pages.
    "INSERT INTO word_index (word_index, rank) VALUES ('automerge', 32)",
    "INSERT INTO word_index (word_index, rank) VALUES ('crisismerge', 64)",
    "CREATE VIRTUAL TABLE IF NOT EXISTS word_place USING fts5vocab (word_index, instance)",

    "CREATE TABLE IF NOT EXISTS searching (cache_cleanings INTEGER, some_lack_stop_words INTEGER)",
    "INSERT INTO searching SELECT 0, 0 WHERE NOT EXISTS (SELECT 1 FROM searching)",
    // stale_rows have been deleted from the word index since it was last compacted.
    "CREATE TABLE IF NOT EXISTS deleting (count INTEGER, stale_rows INTEGER DEFAULT 0)",
    "INSERT INTO deleting SELECT 0, 0 WHERE NOT EXISTS (SELECT 1 FROM deleting)",

    R"(CREATE TABLE IF NOT EXISTS crawl (
        id INTEGER PRIMARY KEY, handle TEXT UNIQUE, name TEXT, state INTEGER, started INTEGER, duration INTEGER,
        bytes INTEGER, max_pages INTEGER, sequence INTEGER, removals INTEGER, notes TEXT, list_faults TEXT,
        max_per_host INTEGER, pause_cause INTEGER, responses INTEGER, response_time INTEGER, series INTEGER,
        mode INTEGER, is_scheduled INTEGER, checked INTEGER, doubts INTEGER, alarm INTEGER,
        removed INTEGER DEFAULT 0, is_reviewed INTEGER DEFAULT 0))",
    R"(CREATE TABLE IF NOT EXISTS series (
        id INTEGER PRIMARY KEY, key BLOB UNIQUE, anchor INTEGER, last_start INTEGER, publish_when INTEGER, solr BLOB,
        solr_user BLOB, solr_password_env BLOB))",
    R"(CREATE TABLE IF NOT EXISTS sample (
        crawl INTEGER, duration INTEGER, pages INTEGER, bytes INTEGER, failed INTEGER, queued INTEGER, done INTEGER,
        responses INTEGER, response_time INTEGER, PRIMARY KEY (crawl, duration)) WITHOUT ROWID)",
    R"(CREATE TABLE IF NOT EXISTS depth_count (
        crawl INTEGER, depth INTEGER, queued INTEGER, done INTEGER, PRIMARY KEY (crawl, depth)) WITHOUT ROWID)",
    R"(CREATE TABLE IF NOT EXISTS site_state (
        crawl INTEGER, site TEXT, state INTEGER, PRIMARY KEY (crawl, site)) WITHOUT ROWID)",
    // undo_settings is a JSON array.
    R"(CREATE TABLE IF NOT EXISTS change (
        id INTEGER PRIMARY KEY, crawl INTEGER, time INTEGER, summary TEXT, queue_change INTEGER, state INTEGER,
        undo_settings TEXT, undo_site TEXT, undo_site_state INTEGER))",
    "CREATE INDEX IF NOT EXISTS change_by_crawl ON change (crawl)",
    // Rows with one mark, other than 0, are substitute pages or redirect to one URL.
    R"(CREATE TABLE IF NOT EXISTS removal (
        crawl INTEGER, url INTEGER, cause INTEGER, mark INTEGER, time INTEGER, cuts_off INTEGER,
        PRIMARY KEY (crawl, url)) WITHOUT ROWID)",
    "CREATE INDEX IF NOT EXISTS removal_by_mark ON removal (crawl, mark, cause)",
    // See ReplacementLog.
    R"(CREATE TABLE IF NOT EXISTS replacement (
        crawl INTEGER, url INTEGER, old_version INTEGER, old_loaded INTEGER, new_version INTEGER, suspicion INTEGER,
        PRIMARY KEY (crawl, url)) WITHOUT ROWID)",
    R"(CREATE TABLE IF NOT EXISTS replacement_key (
        crawl INTEGER, key INTEGER, shingles INTEGER, url INTEGER, loss_hash INTEGER,
        PRIMARY KEY (crawl, key, shingles, url)) WITHOUT ROWID)",
    "CREATE TABLE IF NOT EXISTS crawl_profile (crawl INTEGER PRIMARY KEY, json TEXT, exclusions TEXT)",
    R"(CREATE TABLE IF NOT EXISTS tally (
        crawl INTEGER, reason INTEGER, count INTEGER, PRIMARY KEY (crawl, reason)) WITHOUT ROWID)",
    // An empty domain stands for loopback.
    "CREATE TABLE IF NOT EXISTS address_grant (crawl INTEGER, domain TEXT, PRIMARY KEY (crawl, domain)) WITHOUT ROWID",
    R"(CREATE TABLE IF NOT EXISTS origin (
        crawl INTEGER, id INTEGER, text TEXT, site TEXT, accepted INTEGER, queued INTEGER, held INTEGER,
        failed INTEGER, done INTEGER, hold_reason INTEGER, hold_detail TEXT, PRIMARY KEY (crawl, id)) WITHOUT ROWID)",

    R"(CREATE TABLE IF NOT EXISTS visit (
        crawl INTEGER, url INTEGER, outcome INTEGER, reason INTEGER, detail TEXT, purpose INTEGER, origin INTEGER,
        sequence INTEGER, depth INTEGER, role INTEGER, arrival INTEGER, referrer INTEGER, revisited INTEGER,
        status INTEGER, version INTEGER, time INTEGER, elapsed INTEGER, PRIMARY KEY (crawl, url)) WITHOUT ROWID)",
    ("CREATE INDEX IF NOT EXISTS visit_queue ON visit (crawl, " QUEUE_STRETCH ", origin, sequence) WHERE outcome = 0"),
    "CREATE INDEX IF NOT EXISTS visit_log ON visit (crawl, sequence) WHERE outcome != 0",
    "CREATE INDEX IF NOT EXISTS visit_start ON visit (crawl, role, reason) WHERE role != 0",

    R"(CREATE TABLE IF NOT EXISTS trap (
        crawl INTEGER, number INTEGER, kind INTEGER, shape INTEGER, pattern TEXT, parameter TEXT, samples TEXT,
        held INTEGER, is_released INTEGER, PRIMARY KEY (crawl, number)) WITHOUT ROWID)",

    // As a crawl last found them, for previews. Crawls always ask anew.
    "CREATE TABLE IF NOT EXISTS origin_facts (origin TEXT PRIMARY KEY, address TEXT, robots BLOB)",
    "CREATE TABLE IF NOT EXISTS site_wait (site TEXT PRIMARY KEY, until INTEGER) WITHOUT ROWID",

    // What each series has of a document that several share. Its row in `document` merges these.
    R"(CREATE TABLE IF NOT EXISTS membership (
        url INTEGER, series INTEGER, version INTEGER, collections TEXT, depth INTEGER, loaded INTEGER,
        PRIMARY KEY (url, series)) WITHOUT ROWID)",
    // See SnapshotJournal. crawl is NULL while a snapshot is being deleted.
    "CREATE TABLE IF NOT EXISTS snapshot (id INTEGER PRIMARY KEY, series INTEGER, crawl INTEGER UNIQUE)",
    R"(CREATE TABLE IF NOT EXISTS snapshot_entry (
        snapshot INTEGER, url INTEGER, version INTEGER, collections TEXT, depth INTEGER, loaded INTEGER,
        PRIMARY KEY (snapshot, url)) WITHOUT ROWID)",
};

constexpr const char *writerSettings[] = {
    "PRAGMA journal_mode = WAL",
    // A power cut may take the last commits with it, but never half of one; those pages are then still queued.
    "PRAGMA synchronous = NORMAL",
    // FAST would leave deleted text in the unused ends of pages that are used again.
    "PRAGMA secure_delete = ON",
    // A page that is written before its commit and then changes again is costly.
    "PRAGMA cache_spill = -163840",
    "PRAGMA temp_store = MEMORY",
};

} // namespace

int64_t readFormat(Database &database)
{
    // One statement, so that all three are read from one state of a file that its owner may just be creating.
    Statement row = database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                                 "FROM pragma_application_id, pragma_user_version");
    row.next();
    const int64_t application = row.number();
    const int64_t version = row.number();
    if (row.number() == 0)
        return 0;
    if (application != applicationId)
        throw StoreError([] { return Tr::tr("its database belongs to another program"); });
    if (version > workspaceFormat || version < 1)
        throw StoreError([version] {
            return Tr::tr("its format %1 needs a newer Crawlwright. Update this one, or choose another workspace")
                .arg(version);
        });
    return version;
}

bool hasSchema(Database &database)
{
    const int64_t format = readFormat(database);
    if (format != 0 && format != workspaceFormat)
        throw StoreError([format] { return Tr::tr("it has not been upgraded from format %1").arg(format); });
    return format != 0;
}

void createMissingSchema(Database &database)
{
    for (const char *definition : definitions)
        database.run(definition);
}

void prepareForWriting(Database &database)
{
    const bool exists = hasSchema(database);
    if (!exists) {
        // Larger pages store text faster, but in a large crawl each URL changes several at random.
        database.run("PRAGMA page_size = 8192");
        database.run("PRAGMA auto_vacuum = INCREMENTAL");
    }
    for (const char *setting : writerSettings)
        database.run(setting);
    if (exists)
        return;
    database.run("BEGIN");
    createMissingSchema(database);
    database.run("COMMIT");
}

void fitCache(Database &database)
{
    // The cache is for the indexes. While they are small, a large one would only fill fresh memory with stored pages.
    constexpr int64_t fewUrls = 200'000;
    const bool isSmall = database.number("SELECT max(id) FROM url") < fewUrls;
    database.run(isSmall ? "PRAGMA cache_size = -32768" : "PRAGMA cache_size = -163840");
}

} // namespace cw
