#include "store/Views.h"

#include "base/Tr.h"
#include "store/Schema.h"
#include "store/Versions.h"
#include "store/Visits.h"

#include <algorithm>

#define URL_COLUMNS                                                                                                    \
    "SELECT sequence, url.text, reason, detail, depth, referrer.text, visit.status, media_type, title, time, "         \
    "elapsed, size "
#define URL_JOINS                                                                                                      \
    "CROSS JOIN url ON url.id = visit.url LEFT JOIN url AS referrer ON referrer.id = visit.referrer "                  \
    "LEFT JOIN version ON version.id = visit.version "
#define DOCUMENT_COLUMNS "SELECT url.text, title, description, unpack(version.text), language, media_type, "

namespace cw::views {

namespace {

UrlRow toUrlRow(Statement &row)
{
    return {row.number(),
            row.text(),
            {row.number<Reason>(), row.bytes()},
            row.number<int>(),
            row.text(),
            row.number<int>(),
            row.text(),
            row.text(),
            row.time(),
            row.number<Milliseconds>(),
            row.number()};
}

std::vector<UrlRow> toUrlRows(Statement rows)
{
    std::vector<UrlRow> found;
    while (rows.next())
        found.push_back(toUrlRow(rows));
    return found;
}

} // namespace

void forEachUrl(Database &database, CrawlId crawl, const std::function<void(const UrlRow &)> &take)
{
    for (Statement rows = database.run(URL_COLUMNS "FROM visit " URL_JOINS "WHERE crawl = ? ORDER BY visit.url", crawl);
         rows.next();)
        take(toUrlRow(rows));
}

void forEachLink(Database &database, CrawlId crawl, const std::function<void(const QString &, const Link &)> &take)
{
    Statement rows = database.run("SELECT url.text, links FROM visit CROSS JOIN version ON version.id = visit.version "
                                  "CROSS JOIN url ON url.id = visit.url WHERE crawl = ? ORDER BY visit.url",
                                  crawl);
    while (rows.next()) {
        const QString from = rows.text();
        const std::string packed = versions::unpacked(rows.bytes());
        LinkListReader links(packed);
        while (const auto link = links.next())
            take(from, *link);
    }
}

void forEachDocument(Database &database, CrawlId crawl, const std::function<void(const DocumentRow &)> &take)
{
    Statement rows =
        crawl == CrawlId::None
            ? database.run(DOCUMENT_COLUMNS "terms || other_terms, date, collections, loaded FROM document "
                                            "CROSS JOIN version ON version.id = document.version "
                                            "CROSS JOIN url ON url.id = document.url ORDER BY document.url")
            : database.run(DOCUMENT_COLUMNS
                           "terms, date, detail, time FROM visit CROSS JOIN version ON version.id = visit.version "
                           "CROSS JOIN url ON url.id = visit.url WHERE crawl = ? AND (outcome = ? OR reason = ?) "
                           "ORDER BY visit.url",
                           crawl, Outcome::Indexed, Reason::Known);
    while (rows.next()) {
        take({rows.text(), rows.text(), rows.text(), rows.text(), rows.text(), rows.text(), rows.text(),
              rows.optionalTime(), rows.text(), rows.time()});
    }
}

UrlRow urlRow(Database &database, CrawlId crawl, UrlId url)
{
    Statement row = database.run(URL_COLUMNS "FROM visit " URL_JOINS "WHERE crawl = ? AND visit.url = ?", crawl, url);
    return row.next() ? toUrlRow(row) : UrlRow();
}

std::vector<UrlId> pages(Database &database, CrawlId crawl, const QString &text, PageOrder order)
{
    const bool needsVersion =
        !text.isEmpty() || order == PageOrder::Title || order == PageOrder::Type || order == PageOrder::Size;
    std::vector<UrlId> ids;
    Statement rows =
        database.run("SELECT visit.url, url.text, title FROM visit CROSS JOIN url ON url.id = visit.url LEFT JOIN "
                     "version ON version.id = iif(?, visit.version, 0) "
                     "WHERE crawl = ? AND outcome NOT IN (?, ?, ?) ORDER BY CASE ? WHEN 1 THEN lower(title) WHEN 2 "
                     "THEN outcome * 256 + reason "
                     "WHEN 3 THEN visit.status WHEN 4 THEN media_type WHEN 5 THEN size WHEN 6 THEN depth END, url.text",
                     needsVersion, crawl, Outcome::Queued, Outcome::Rejected, Outcome::Held, order);
    while (rows.next()) {
        const auto url = rows.number<UrlId>();
        if (text.isEmpty() || rows.text().contains(text, Qt::CaseInsensitive) ||
            rows.text().contains(text, Qt::CaseInsensitive))
            ids.push_back(url);
    }
    return ids;
}

QString titleOf(Database &database, VersionId version)
{
    Statement row = database.run("SELECT title FROM version WHERE id = ?", version);
    return row.next() ? row.text() : QString();
}

std::optional<UrlRow> logRow(Database &database, CrawlId crawl, int64_t sequence)
{
    Statement row = database.run(URL_COLUMNS "FROM visit INDEXED BY visit_log " URL_JOINS
                                             "WHERE crawl = ? AND outcome != 0 AND sequence = ?",
                                 crawl, sequence);
    return row.next() ? std::optional(toUrlRow(row)) : std::nullopt;
}

std::vector<UrlRow> logAfter(Database &database, CrawlId crawl, int64_t sequence, int limit)
{
    return toUrlRows(database.run(URL_COLUMNS
                                  "FROM visit INDEXED BY visit_log " URL_JOINS
                                  "WHERE crawl = ? AND outcome != 0 AND sequence > ? ORDER BY sequence LIMIT ?",
                                  crawl, sequence, limit));
}

std::vector<UrlRow> nextInQueue(Database &database, CrawlId crawl, const QString &site, const QString &text, int limit)
{
    std::vector<UrlRow> next;
    for (Statement origins = database.run("SELECT id FROM origin WHERE crawl = ? AND site = ?", crawl, site);
         origins.next();) {
        const int64_t origin = origins.number();
        const size_t enough = next.size() + size_t(limit);
        for (int64_t stretch = -1; next.size() < enough && visits::findStretchAfter(database, crawl, stretch);)
            std::ranges::move(toUrlRows(database.run(URL_COLUMNS "FROM visit INDEXED BY visit_queue " URL_JOINS
                                                                 "WHERE crawl = ? AND " QUEUE_STRETCH
                                                                 " = ? AND origin = ? AND outcome = 0 AND "
                                                                 "instr(lower(url.text), ?) ORDER BY sequence LIMIT ?",
                                                     crawl, stretch, origin, text.toLower(), limit)),
                              std::back_inserter(next));
    }
    std::ranges::sort(next, {}, &UrlRow::sequence);
    next.resize(std::min(next.size(), size_t(limit)));
    return next;
}

std::vector<UrlRow> startPoints(Database &database, CrawlId crawl, Role role, Reason reason, int limit)
{
    return toUrlRows(database.run(URL_COLUMNS "FROM visit INDEXED BY visit_start " URL_JOINS
                                              "WHERE crawl = ? AND role != 0 AND role = ? AND reason = ? LIMIT ?",
                                  crawl, role, reason, limit));
}

QStringList someUrls(Database &database, const QString &handle, int limit)
{
    QStringList urls;
    Statement rows = database.run("SELECT text FROM visit CROSS JOIN url ON url.id = visit.url "
                                  "WHERE crawl = (SELECT id FROM crawl WHERE handle = ?) LIMIT ?",
                                  handle, limit);
    while (rows.next())
        urls << rows.text();
    return urls;
}

bool hasHadCollection(Database &database, const QString &name)
{
    return database.number<bool>("SELECT 1 FROM document WHERE instr(',' || collections || ',', ?)",
                                 QString(',' + name + ','));
}

int64_t countDocuments(Database &database)
{
    return database.number("SELECT count(*) FROM document WHERE version != 0");
}

} // namespace cw::views
