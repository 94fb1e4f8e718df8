#include "index/retention/Removals.h"

#include "base/Tr.h"
#include "store/Series.h"
#include "store/Visits.h"

namespace cw {

namespace {

bool isOverAFifth(int64_t part, int64_t whole)
{
    return 5 * part > whole;
}

int64_t documentsOfCrawlBefore(Database &database, const CrawlRecord &crawl)
{
    for (const CrawlRecord &earlier : crawls::all(database)) {
        if (earlier.id < crawl.id && earlier.series == crawl.series && earlier.state == CrawlState::Finished)
            return earlier.tally[Outcome::Indexed] + earlier.tally[Reason::Known];
    }
    return 0;
}

} // namespace

QString describe(RemovalCause cause)
{
    switch (cause) {
    case RemovalCause::Gone: return Tr::tr("The server says that it is gone.");
    case RemovalCause::Moved: return Tr::tr("It has moved for good.");
    case RemovalCause::Unindexable: return Tr::tr("What the site now sends is not for the index.");
    case RemovalCause::Substituted:
        return Tr::tr("The server now sends an error page, a login page or a bot challenge.");
    case RemovalCause::Collapsed: return Tr::tr("It has lost its title, its links and nearly all of its text.");
    case RemovalCause::Converged: return Tr::tr("It now has the same text as another page.");
    case RemovalCause::Barred: return Tr::tr("robots.txt now bars it.");
    case RemovalCause::Diverted: return Tr::tr("It redirects to what may be a login page or an error page.");
    case RemovalCause::Shrunk: return Tr::tr("This start page has lost its links into the site.");
    case RemovalCause::Stale:
    case RemovalCause::Unreached: return Tr::tr("It was not found again.");
    case RemovalCause::Excluded: break;
    }
    return Tr::tr("The profile now excludes it.");
}

void removals::stage(Database &database, CrawlId crawl, UrlId url, RemovalCause cause, uint64_t mark)
{
    database.run("REPLACE INTO removal VALUES (?, ?, ?, ?, ?, 0)", crawl, url, cause, mark, wallNow());
}

std::optional<RemovalCause> removals::findCause(Database &database, CrawlId crawl, UrlId url)
{
    Statement row = database.run("SELECT cause FROM removal WHERE crawl = ? AND url = ?", crawl, url);
    return row.next() ? std::optional(row.number<RemovalCause>()) : std::nullopt;
}

std::vector<std::string> removals::findOriginsWithMassLoss(Database &database, const CrawlRecord &crawl,
                                                           RemovalCauses causes)
{
    std::map<std::string, int64_t> lossCounts;
    for (Statement rows = database.run("SELECT text FROM removal CROSS JOIN url ON url.id = removal.url "
                                       "WHERE crawl = ? AND ? >> cause & 1",
                                       crawl.id, causes);
         rows.next();)
        ++lossCounts[std::string(urls::parseStored(rows.bytes()).origin())];
    std::vector<std::string> origins;
    for (const auto &[origin, lossCount] : lossCounts) {
        if (lossCount < minMassLossCount)
            continue;
        // "0" follows "/". Documents that are new in this crawl would hide the loss of the old ones.
        const int64_t documentCount = database.number(
            "SELECT count(*) FROM (SELECT 1 FROM url CROSS JOIN document ON document.url = url.id "
            "WHERE text >= CAST(?1 AS TEXT) || '/' AND text < CAST(?1 AS TEXT) || '0' "
            "AND instr(series, CAST(?2 AS TEXT)) AND NOT EXISTS (SELECT 1 FROM snapshot_entry WHERE snapshot = "
            "(SELECT max(id) FROM snapshot WHERE snapshot.series = ?3 AND crawl != ?4) "
            "AND snapshot_entry.url = url.id AND snapshot_entry.version = 0) LIMIT ?5)",
            origin, series::tagOf(crawl.series), crawl.series, crawl.id, 5 * lossCount);
        if (documentCount > 0 && isOverAFifth(lossCount, documentCount))
            origins.push_back(origin);
    }
    return origins;
}

void removals::review(Database &database, CrawlRecord &crawl)
{
    // A passing redirect of one page says nothing against its document.
    database.run("DELETE FROM removal WHERE crawl = ?1 AND cause = ?2 AND NOT cuts_off AND mark IN "
                 "(SELECT mark FROM removal WHERE crawl = ?1 GROUP BY mark HAVING count(*) = 1)",
                 crawl.id, RemovalCause::Diverted);
    Statement counts = database.run("SELECT count(*), total(NOT ? >> cause & 1), total(? >> cause & 1), "
                                    "total(cause = ?), total(cuts_off) FROM removal WHERE crawl = ?",
                                    proposedCauses, lossCauses, RemovalCause::Unreached, crawl.id);
    counts.next();
    crawl.removals = counts.number();
    crawl.doubts = counts.number();
    crawl.alarm = Alarm::None;
    if (crawl.removals == 0)
        return;
    const int64_t lost = counts.number();
    const int64_t unreached = counts.number();
    const bool isCutOff = counts.number() > 0;
    const int64_t alike =
        database.number("SELECT total(size) FROM (SELECT count(*) AS size FROM removal WHERE crawl = ? AND mark != 0 "
                        "GROUP BY mark HAVING size > 1)",
                        crawl.id);
    const int64_t met =
        crawl.checked +
        database.number(
            "SELECT count(*) FROM visit CROSS JOIN document USING (url) WHERE crawl = ? AND outcome IN (?, ?) "
            "AND document.version != 0 AND NOT EXISTS (SELECT 1 FROM removal WHERE removal.crawl = visit.crawl "
            "AND removal.url = visit.url)",
            crawl.id, Outcome::Failed, Outcome::Held);
    const int64_t all = std::max(met, documentsOfCrawlBefore(database, crawl));
    // A substitute page stops link discovery, so `alike` is compared with `met`, and not with `all`.
    if (isCutOff || isOverAFifth(alike, met) || isOverAFifth(lost, all) ||
        !findOriginsWithMassLoss(database, crawl, lossCauses).empty())
        crawl.alarm = Alarm::MassLoss;
    else if (unreached > 0 && (isOverAFifth(lost + unreached, all) ||
                               !findOriginsWithMassLoss(database, crawl, toCauses(RemovalCause::Unreached)).empty()))
        crawl.alarm = Alarm::LargeCleanUp;
}

void removals::dropOutdated(Database &database, CrawlId newest)
{
    for (CrawlRecord &crawl : crawls::all(database)) {
        if (crawl.id == newest || crawl.removals == 0 || !crawl.hasEnded())
            continue;
        database.run(
            "DELETE FROM removal WHERE crawl = ? AND (url IN (SELECT url FROM removal WHERE crawl = ?) OR NOT EXISTS "
            "(SELECT 1 FROM document WHERE document.url = removal.url AND version != 0 AND loaded <= time))",
            crawl.id, newest);
        review(database, crawl);
        crawls::save(database, crawl);
    }
}

void removals::acceptEdit(Database &database, DocumentIndex &documents, const CrawlRecord &crawl, UrlId url)
{
    database.run("DELETE FROM removal WHERE crawl = ? AND url = ?", crawl.id, url);
    const auto visit = visits::find(database, crawl.id, url);
    const StoredDocument present = documents.find(url);
    if (!visit || visit->version == VersionId::None || !present.exists())
        return;
    const std::string collections =
        visit->verdict.isInIndex() ? visit->verdict.detail : documents.findEntry(present, crawl.series).collections;
    documents.put(present, {visit->version, collections, visit->arrival.depth, visit->time}, crawl.series);
    versions::setLatest(database, url, visit->version, {visit->time});
}

void removals::apply(Database &database, DocumentIndex &documents, CrawlRecord &crawl, RemovalCauses causes)
{
    for (Statement rows =
             database.run("SELECT url, cause, time FROM removal WHERE crawl = ? AND ? >> cause & 1", crawl.id, causes);
         rows.next();) {
        const StoredDocument present = documents.find(rows.number<UrlId>());
        const auto cause = rows.number<RemovalCause>();
        if (const WallTime staged = rows.time(); !present.exists() || present.entry.loaded > staged)
            continue;
        if (cause == RemovalCause::Shrunk || cause == RemovalCause::Collapsed || cause == RemovalCause::Converged) {
            acceptEdit(database, documents, crawl, present.url);
        } else if (cause == RemovalCause::Stale || cause == RemovalCause::Excluded || cause == RemovalCause::Barred) {
            documents.leave(present, crawl.series);
        } else {
            // Another profile may get the page with its login or its agent.
            if (cause == RemovalCause::Gone || cause == RemovalCause::Moved || cause == RemovalCause::Unreached)
                documents.remove(present);
            else
                documents.leave(present, crawl.series);
            if (cause != RemovalCause::Unreached)
                versions::forgetLatest(database, present.url);
        }
        crawl.removedCount += !documents.find(present.url).exists();
    }
    dismiss(database, crawl, causes);
}

void removals::dismiss(Database &database, CrawlRecord &crawl, RemovalCauses causes)
{
    database.run("DELETE FROM removal WHERE crawl = ? AND ? >> cause & 1", crawl.id, causes);
    review(database, crawl);
}

void removals::forEach(Database &database, CrawlId crawl,
                       const std::function<void(const QString &, RemovalCause)> &take)
{
    for (Statement rows = database.run("SELECT text, cause FROM removal CROSS JOIN url ON url.id = removal.url WHERE "
                                       "crawl = ? ORDER BY removal.url",
                                       crawl);
         rows.next();) {
        const QString url = rows.text();
        take(url, rows.number<RemovalCause>());
    }
}

} // namespace cw
