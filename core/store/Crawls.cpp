#include "store/Crawls.h"

#include "base/Tr.h"
#include "profile/Option.h"
#include "profile/ProfileFile.h"
#include "store/Series.h"

#include <QRandomGenerator>

namespace cw::crawls {

namespace {

QString newHandle()
{
    constexpr int length = 12;
    // No look-alikes, and nothing that a shell or an option parser reads as special.
    const QLatin1StringView alphabet("abcdefghjkmnpqrstuvwxyz23456789");
    QString handle;
    while (handle.size() < length)
        handle += alphabet[QRandomGenerator::global()->bounded(alphabet.size())];
    return handle;
}

/// With an empty handle, every crawl.
std::vector<CrawlRecord> selectCrawls(Database &database, const QString &handle)
{
    std::vector<CrawlRecord> found;
    Statement rows = database.run(
        "SELECT id, handle, name, state, started, duration, bytes, max_pages, sequence, removals, notes, list_faults, "
        "max_per_host, pause_cause, responses, response_time, series, mode, is_scheduled, checked, doubts, alarm, "
        "removed, is_reviewed FROM crawl WHERE ? IN ('', handle) ORDER BY id DESC",
        handle);
    while (rows.next()) {
        CrawlRecord &crawl = found.emplace_back(CrawlRecord{rows.number<CrawlId>(),
                                                            rows.text(),
                                                            rows.text(),
                                                            rows.number<CrawlState>(),
                                                            rows.time(),
                                                            rows.number<Milliseconds>(),
                                                            rows.number(),
                                                            rows.number(),
                                                            rows.number(),
                                                            rows.number(),
                                                            rows.text(),
                                                            rows.text(),
                                                            rows.number(),
                                                            rows.number<PauseCause>(),
                                                            rows.number(),
                                                            rows.number<std::chrono::microseconds>(),
                                                            rows.number<SeriesId>(),
                                                            rows.number<RunMode>(),
                                                            rows.number<bool>(),
                                                            rows.number(),
                                                            rows.number(),
                                                            rows.number<Alarm>(),
                                                            rows.number(),
                                                            rows.number<bool>()});
        for (Statement counts = database.run("SELECT reason, count FROM tally WHERE crawl = ?", crawl.id);
             counts.next();) {
            const auto reason = counts.number<Reason>();
            crawl.tally[reason] = counts.number();
        }
    }
    return found;
}

} // namespace

CrawlId nextId(Database &database)
{
    // An interrupted deletion may have left visits.
    return CrawlId(
        std::max(database.number("SELECT max(id) FROM crawl"), database.number("SELECT max(crawl) FROM visit")) + 1);
}

CrawlRecord create(Database &database, CrawlId id, const Profile &profile, SeriesId series, RunMode mode,
                   bool isScheduled)
{
    CrawlRecord crawl{id, newHandle(), profile.title.empty() ? displayName(profile) : toQString(profile.title),
                      CrawlState::Running, wallNow()};
    crawl.series = series;
    crawl.mode = mode;
    crawl.isScheduled = isScheduled;
    database.run(
        "INSERT INTO crawl (id, handle, name, started, series, mode, is_scheduled) VALUES (?, ?, ?, ?, ?, ?, ?)", id,
        crawl.handle, crawl.name, crawl.started, series, mode, isScheduled);
    save(database, crawl);
    return crawl;
}

void save(Database &database, const CrawlRecord &crawl)
{
    database.run(
        "UPDATE OR FAIL crawl SET state = ?, duration = ?, bytes = ?, max_pages = ?, sequence = ?, removals = ?, "
        "notes = ?, list_faults = ?, max_per_host = ?, pause_cause = ?, responses = ?, response_time = ?, "
        "checked = ?, doubts = ?, alarm = ?, removed = ?, is_reviewed = ? WHERE id = ?",
        crawl.state, crawl.duration.count(), crawl.bytes, crawl.maxPages, crawl.sequence, crawl.removals, crawl.notes,
        crawl.listFaults, crawl.maxPagesPerHost, crawl.pauseCause, crawl.responses, crawl.responseTime.count(),
        crawl.checked, crawl.doubts, crawl.alarm, crawl.removedCount, crawl.isReviewed, crawl.id);
    database.run("DELETE FROM tally WHERE crawl = ?", crawl.id);
    for (size_t reason = 0; reason < reasonCount; ++reason) {
        if (const int64_t count = crawl.tally[Reason(reason)])
            database.run("INSERT OR FAIL INTO tally VALUES (?, ?, ?)", crawl.id, reason, count);
    }
}

std::vector<CrawlRecord> all(Database &database)
{
    return selectCrawls(database, {});
}

Result<CrawlRecord> find(Database &database, const QString &handle)
{
    std::vector<CrawlRecord> found = selectCrawls(database, handle);
    if (handle.isEmpty() || found.empty())
        return noSuchCrawl(handle);
    return std::move(found.front());
}

CrawlId idOf(Database &database, const QString &handle)
{
    return database.number<CrawlId>("SELECT id FROM crawl WHERE handle = ?", handle);
}

Error noSuchCrawl(const QString &handle)
{
    return {Tr::tr("This workspace has no crawl with the handle \"%1\".").arg(handle)};
}

Result<Profile> profile(Database &database, CrawlId crawl)
{
    Statement row = database.run("SELECT json FROM crawl_profile WHERE crawl = ?", crawl);
    return profileFromJson(row.next() ? QByteArray::fromStdString(row.bytes()) : QByteArray());
}

Lines exclusions(Database &database, CrawlId crawl)
{
    Statement row = database.run("SELECT exclusions FROM crawl_profile WHERE crawl = ?", crawl);
    return splitLines(row.next() ? row.text() : QString());
}

void saveRules(Database &database, CrawlId crawl, const Profile &profile, const Lines &exclusions)
{
    series::saveSolr(database, database.number<SeriesId>("SELECT series FROM crawl WHERE id = ?", crawl), profile);
    database.run("REPLACE INTO crawl_profile VALUES (?, CAST(? AS TEXT), ?)", crawl, toJson(profile).toStdString(),
                 joinLines(exclusions));
    if (profile.skipStopWords)
        database.run("UPDATE searching SET some_lack_stop_words = 1");
}

} // namespace cw::crawls
