#include "store/Visits.h"

#include "base/Tr.h"
#include "store/Schema.h"

#include <limits>

// Writes say OR FAIL because a plain one opens a savepoint, and every savepoint makes FTS5 flush its pending words.
// An error rolls back the whole batch in any case.

#define VISIT_COLUMNS                                                                                                  \
    "reason, detail, purpose, origin, sequence, depth, role, arrival, referrer, revisited, status, version, time, "    \
    "elapsed"

namespace cw {

namespace {

/// The small fields of an arrival share one column, because each column costs time on every link.
int64_t toBits(const Arrival &arrival)
{
    return int64_t(arrival.kind) | int64_t(arrival.nofollow) << 4 | int64_t(arrival.isInIgnoredPart) << 5 |
           int64_t(arrival.ignoresDepth) << 6 | int64_t(arrival.isAction) << 7 | int64_t(arrival.originBar) << 8 |
           int64_t(arrival.hops) << 16;
}

/// Reads depth, role and the bits.
Arrival readArrival(Statement &row)
{
    const int depth = row.number<int>();
    const Role role = row.number<Role>();
    const int64_t bits = row.number();
    return {depth,
            LinkKind(bits & 0xf),
            role,
            int(bits >> 16),
            (bits & 1 << 4) != 0,
            (bits & 1 << 5) != 0,
            (bits & 1 << 6) != 0,
            Reason(bits >> 8 & 0xff),
            (bits & 1 << 7) != 0};
}

void write(Database &database, const char *sql, CrawlId crawl, const Visit &visit)
{
    database.run(sql, visit.verdict.outcome(), visit.verdict.reason, visit.verdict.detail, visit.purpose, visit.origin,
                 visit.sequence, visit.arrival.depth, visit.arrival.role, toBits(visit.arrival), visit.referrer,
                 visit.revisited, visit.status, visit.version, visit.time, visit.elapsed.count(), crawl, visit.url);
}

/// Reads the columns after the reason.
Visit readVisit(UrlId url, Reason reason, Statement &row)
{
    return {url,
            {reason, row.bytes()},
            row.number<Purpose>(),
            row.number<OriginId>(),
            row.number(),
            readArrival(row),
            row.number<UrlId>(),
            row.number<bool>(),
            row.number<int>(),
            row.number<VersionId>(),
            row.time(),
            row.number<Milliseconds>()};
}

} // namespace

urls::Interned urls::intern(Database &database, std::string_view text)
{
    if (const Statement insertion = database.run("INSERT OR IGNORE INTO url (text) VALUES (CAST(? AS TEXT))", text);
        insertion.changedRows())
        return {UrlId(insertion.insertedId()), true};
    return {find(database, text), false};
}

UrlId urls::find(Database &database, std::string_view text)
{
    return database.number<UrlId>("SELECT id FROM url WHERE text = CAST(? AS TEXT)", text);
}

Url urls::get(Database &database, UrlId url)
{
    Statement row = database.run("SELECT text FROM url WHERE id = ?", url);
    return parseStored(row.next() ? row.bytes() : std::string());
}

std::vector<UrlId> urls::idsOf(Statement rows)
{
    std::vector<UrlId> ids;
    while (rows.next())
        ids.push_back(rows.number<UrlId>());
    return ids;
}

Url urls::parseStored(std::string_view text)
{
    auto url = Url::parse(text);
    if (!url)
        throw StoreError([] { return Tr::tr("a stored URL is damaged"); });
    return std::move(*url);
}

void visits::insert(Database &database, CrawlId crawl, const Visit &visit)
{
    write(database,
          "INSERT OR FAIL INTO visit (outcome, " VISIT_COLUMNS ", crawl, url) "
          "VALUES (?, ?, CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          crawl, visit);
}

void visits::update(Database &database, CrawlId crawl, const Visit &visit)
{
    write(database,
          "UPDATE OR FAIL visit SET (outcome, " VISIT_COLUMNS ") = "
          "(?, ?, CAST(? AS TEXT), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE crawl = ? AND url = ?",
          crawl, visit);
}

void visits::updateArrival(Database &database, CrawlId crawl, const Visit &visit)
{
    database.run("UPDATE OR FAIL visit SET depth = ?, role = ?, arrival = ?, referrer = ? WHERE crawl = ? AND url = ?",
                 visit.arrival.depth, visit.arrival.role, toBits(visit.arrival), visit.referrer, crawl, visit.url);
}

std::optional<Visit> visits::find(Database &database, CrawlId crawl, UrlId url)
{
    Statement row = database.run("SELECT " VISIT_COLUMNS " FROM visit WHERE crawl = ? AND url = ?", crawl, url);
    if (!row.next())
        return std::nullopt;
    const auto reason = row.number<Reason>();
    return readVisit(url, reason, row);
}

bool visits::findStretchAfter(Database &database, CrawlId crawl, int64_t &stretch)
{
    Statement row = database.run("SELECT " QUEUE_STRETCH " FROM visit INDEXED BY visit_queue "
                                 "WHERE crawl = ? AND outcome = 0 AND " QUEUE_STRETCH " > ? ORDER BY 1 LIMIT 1",
                                 crawl, stretch);
    if (!row.next())
        return false;
    stretch = row.number();
    return true;
}

std::vector<QueuedUrl> visits::queuedAfter(Database &database, CrawlId crawl, OriginId origin, int64_t sequence,
                                           int64_t limit, const std::function<bool(UrlId)> &isPassedOver)
{
    std::vector<QueuedUrl> queued;
    int64_t stretch = queueStretchOf(sequence);
    do {
        Statement rows = database.run("SELECT visit.url, sequence, url.text, detail, purpose, depth, role, arrival, "
                                      "EXISTS (SELECT 1 FROM latest WHERE latest.url = visit.url) "
                                      "FROM visit INDEXED BY visit_queue JOIN url ON url.id = visit.url "
                                      "WHERE crawl = ? AND " QUEUE_STRETCH " = ? AND origin = ? AND outcome = 0 "
                                      "AND sequence > ? ORDER BY sequence",
                                      crawl, stretch, origin, sequence);
        while (std::ssize(queued) < limit && rows.next()) {
            if (const auto url = rows.number<UrlId>(); !isPassedOver || !isPassedOver(url))
                queued.push_back({url, rows.number(), rows.bytes(), rows.bytes(), rows.number<Purpose>(),
                                  readArrival(rows), rows.number<bool>()});
        }
    } while (std::ssize(queued) < limit && findStretchAfter(database, crawl, stretch));
    return queued;
}

int64_t visits::placeInFront(Database &database, CrawlId crawl, OriginId origin)
{
    const std::vector<QueuedUrl> first = queuedAfter(database, crawl, origin, std::numeric_limits<int64_t>::min(), 1);
    return std::min<int64_t>(first.empty() ? 0 : first.front().sequence, 0) - 1;
}

std::vector<Url> visits::withRole(Database &database, CrawlId crawl, Role role, Selection selection)
{
    std::vector<Url> found;
    Statement rows = database.run("SELECT url.text FROM visit INDEXED BY visit_start JOIN url ON url.id = visit.url "
                                  "WHERE crawl = ? AND role != 0 AND role = ? "
                                  "AND iif(?, purpose = 0 AND outcome IN (?, ?, ?) AND reason != ?, referrer = 0 OR ?)",
                                  crawl, role, selection == Selection::Landed, Outcome::Indexed, Outcome::Loaded,
                                  Outcome::Known, Reason::LinkList, selection == Selection::All);
    while (rows.next())
        found.push_back(urls::parseStored(rows.bytes()));
    return found;
}

Scope visits::scopeOf(Database &database, CrawlId crawl, const Policy &policy)
{
    Scope scope = policy.initialScope();
    for (const Role role : {Role::Start, Role::Listed}) {
        for (const Url &start : withRole(database, crawl, role, Selection::Landed))
            scope.addStart(start);
    }
    return scope;
}

void visits::forEach(Database &database, CrawlId crawl, const std::function<bool(Reason)> &isWanted,
                     const std::function<bool(VisitedUrl &)> &take)
{
    // In batches, because a table must not change under a statement that is reading it.
    constexpr size_t batchSize = 4096;
    std::vector<VisitedUrl> batch;
    do {
        const UrlId after = batch.empty() ? UrlId::None : batch.back().visit.url;
        batch.clear();
        for (Statement rows =
                 database.run("SELECT url, " VISIT_COLUMNS ", text FROM visit CROSS JOIN url ON url.id = visit.url "
                              "WHERE crawl = ? AND url > ? ORDER BY url",
                              crawl, after);
             batch.size() < batchSize && rows.next();) {
            const auto url = rows.number<UrlId>();
            if (const auto reason = rows.number<Reason>(); isWanted(reason))
                batch.push_back({readVisit(url, reason, rows), urls::parseStored(rows.bytes())});
        }
        if (!std::all_of(batch.begin(), batch.end(), std::cref(take)))
            return;
    } while (batch.size() == batchSize);
}

std::vector<UrlId> visits::passedOverWithPrefix(Database &database, CrawlId crawl, Reason reason,
                                                std::string_view prefix)
{
    const std::string beyond = std::string(prefix) + '\x7f';
    return urls::idsOf(
        database.run("SELECT url.id FROM url CROSS JOIN visit ON visit.crawl = ? AND visit.url = url.id "
                     "WHERE url.text >= CAST(? AS TEXT) AND url.text < CAST(? AS TEXT) AND (reason = ? OR purpose = ?)",
                     crawl, prefix, beyond, reason, Purpose::Check));
}

} // namespace cw
