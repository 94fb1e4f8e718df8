#include "index/retention/Deletion.h"

#include "base/Tr.h"
#include "index/retention/GarbageCollector.h"
#include "index/retention/Removals.h"
#include "profile/Entries.h"
#include "store/Visits.h"
#include "url/Host.h"
#include "url/Location.h"

#include <span>

namespace cw::deletions {

namespace {

using Kind = Deletion::Kind;

std::vector<UrlId> loadedOnSite(Database &database, const std::string &site)
{
    std::vector<UrlId> ids;
    std::vector<std::string> prefixes;
    for (const std::string scheme : {"http://", "https://", "ftp://", "smb://", "file://"})
        prefixes.insert(prefixes.end(), {scheme + site, std::string(scheme).append("www.").append(site)});
    if (site == localSite)
        prefixes.emplace_back("file:///");
    for (const std::string &prefix : prefixes) {
        for (Statement rows = database.run(
                 "SELECT id, text FROM url WHERE text >= CAST(?1 AS TEXT) AND text < CAST(?1 AS TEXT) || char(127) "
                 "AND EXISTS (SELECT 1 FROM version WHERE version.url = url.id)",
                 prefix);
             rows.next();) {
            if (const auto id = rows.number<UrlId>(); Location::of(rows.bytes()).site == site)
                ids.push_back(id);
        }
    }
    return ids;
}

Result<std::vector<UrlId>> selectDocuments(Database &database, const Deletion &deletion)
{
    const QString name = deletion.name.trimmed();
    if (deletion.isOfCrawl()) {
        const CrawlId crawl = crawls::idOf(database, name);
        if (crawl == CrawlId::None)
            return crawls::noSuchCrawl(name);
        return urls::idsOf(database.run(
            "SELECT url FROM visit WHERE ?1 AND crawl = ?2 AND (outcome = ?3 OR reason = ?4) AND NOT EXISTS "
            "(SELECT 1 FROM visit AS other WHERE crawl IN (SELECT id FROM crawl WHERE id != ?2) "
            "AND other.url = visit.url AND (outcome = ?3 OR reason = ?4))",
            deletion.kind == Kind::CrawlAndDocuments, crawl, Outcome::Indexed, Reason::Known));
    }
    std::vector<UrlId> ids;
    if (deletion.kind == Kind::Collection) {
        ids = urls::idsOf(database.run(
            "SELECT url FROM document WHERE version != 0 AND collections != '' AND instr(',' || collections || ',', ?)",
            QString(',' + name + ',')));
    } else if (deletion.kind == Kind::Host) {
        if (const std::string site = siteOfTypedHost(name.toStdString()); !site.empty())
            ids = loadedOnSite(database, site);
    } else if (const auto url = parseTypedUrl(name.toStdString())) {
        ids = urls::idsOf(
            database.run("SELECT url FROM version WHERE url = ? LIMIT 1", urls::find(database, url->locator())));
    }
    if (!ids.empty())
        return ids;
    const QString sentence = deletion.kind == Kind::Collection ? Tr::tr("No document is in the collection \"%1\".")
                             : deletion.kind == Kind::Host
                                 ? Tr::tr("Nothing is stored of the host \"%1\". Leave out the scheme, port and path.")
                                 : Tr::tr("Nothing is stored of %1");
    return Error{sentence.arg(name)};
}

int64_t countDocuments(Database &database, const std::vector<UrlId> &ids)
{
    return std::ranges::count_if(
        ids, [&](UrlId url) { return database.number<bool>("SELECT version FROM document WHERE url = ?", url); });
}

/// Takes the document out of a collection. Returns false if no series has it in any other.
bool leaveCollection(DocumentIndex &documents, UrlId url, const QString &name)
{
    for (auto [series, entry] : documents.findMembers(documents.find(url))) {
        QStringList collections = toQString(entry.collections).split(',');
        if (collections.removeAll(name) == 0)
            continue;
        entry.collections = collections.join(',').toStdString();
        if (collections.isEmpty())
            documents.leave(documents.find(url), series);
        else
            documents.put(documents.find(url), entry, series);
    }
    return documents.find(url).exists();
}

void deletePages(Database &database, DocumentIndex &documents, std::span<const UrlId> ids, const Deletion &deletion)
{
    std::vector<UrlId> purged;
    for (const UrlId url : ids) {
        if (deletion.kind == Kind::Collection && leaveCollection(documents, url, deletion.name.trimmed()))
            continue;
        documents.remove(documents.find(url));
        purged.push_back(url);
    }
    documents.flush();
    GarbageCollector(database, documents).purgeVersions(purged);
}

/// Its visits and its snapshot stay for the GarbageCollector, and nothing sees them meanwhile.
void deleteCrawl(Database &database, CrawlId crawl)
{
    for (const char *sql :
         {"DELETE FROM crawl WHERE id = ?", "DELETE FROM sample WHERE crawl = ?",
          "DELETE FROM depth_count WHERE crawl = ?", "DELETE FROM site_state WHERE crawl = ?",
          "DELETE FROM change WHERE crawl = ?", "DELETE FROM removal WHERE crawl = ?",
          "DELETE FROM replacement WHERE crawl = ?", "DELETE FROM replacement_key WHERE crawl = ?",
          "UPDATE snapshot SET crawl = NULL WHERE crawl = ?", "DELETE FROM crawl_profile WHERE crawl = ?",
          "DELETE FROM tally WHERE crawl = ?", "DELETE FROM address_grant WHERE crawl = ?",
          "DELETE FROM origin WHERE crawl = ?", "DELETE FROM trap WHERE crawl = ?"})
        database.run(sql, crawl);
}

} // namespace

Result<int64_t> count(const Workspace &workspace, const Deletion &deletion)
{
    Result<int64_t> counted = Error{Tr::tr("The workspace is empty.")};
    const Status read = workspace.read([&](Database &database) {
        const Result<std::vector<UrlId>> ids = selectDocuments(database, deletion);
        counted = ids.transform([&database](const auto &found) { return countDocuments(database, found); });
    });
    return read ? counted : read.error();
}

Result<int64_t> apply(Database &database, DocumentIndex &documents, const Deletion &deletion,
                      const std::function<void()> &betweenSteps)
{
    constexpr size_t pagesPerStep = 100;
    const Result<std::vector<UrlId>> ids = selectDocuments(database, deletion);
    if (!ids)
        return ids.error();
    const int64_t concerned = countDocuments(database, *ids);
    for (size_t done = 0; done < ids->size(); done += pagesPerStep) {
        deletePages(database, documents, std::span(*ids).subspan(done, std::min(pagesPerStep, ids->size() - done)),
                    deletion);
        database.run("UPDATE deleting SET count = count + 1");
        betweenSteps();
    }
    if (deletion.isOfCrawl())
        deleteCrawl(database, crawls::idOf(database, deletion.name.trimmed()));
    removals::dropOutdated(database, CrawlId::None);
    database.run("UPDATE deleting SET count = count + 1");
    for (GarbageCollector collector(database, documents); collector.collectBatch();)
        betweenSteps();
    return concerned;
}

int64_t countSoFar(Database &database)
{
    return database.number("SELECT count FROM deleting");
}

void compactIndex(Database &database)
{
    if (!database.number<bool>("SELECT stale_rows > 0 FROM deleting"))
        return;
    database.run("INSERT INTO word_index (word_index) VALUES ('optimize')");
    database.run("UPDATE deleting SET stale_rows = 0");
}

bool isIndexStale(Database &database)
{
    return database.number<bool>("SELECT stale_rows > 0 AND 2 * stale_rows >= "
                                 "(SELECT count(*) FROM document WHERE version != 0) FROM deleting");
}

bool reclaimSomeSpace(Database &database)
{
    bool hasReclaimed = false;
    for (Statement pages = database.run("PRAGMA incremental_vacuum(128)"); pages.next();)
        hasReclaimed = true;
    return hasReclaimed;
}

} // namespace cw::deletions
