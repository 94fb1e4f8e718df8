#include "index/retention/Rollback.h"

#include "base/Tr.h"
#include "index/retention/Removals.h"
#include "store/Visits.h"

namespace cw {

QString RollbackCounts::describe() const
{
    return Tr::tr("Documents that come back: %L1. With their earlier text: %L2. Removed: %L3.")
        .arg(restored)
        .arg(reverted)
        .arg(removed);
}

namespace rollbacks {

namespace {

struct RollbackPlan {
    SeriesId series;
    /// The entries that the series is to have. All others stay.
    std::map<UrlId, DocumentEntry> entries;
};

Result<RollbackPlan> planRollback(Database &database, DocumentIndex &documents, const QString &handle)
{
    const Result<CrawlRecord> target = crawls::find(database, handle);
    if (!target)
        return target.error();
    for (const CrawlRecord &crawl : crawls::all(database)) {
        if (crawl.series == target->series && !crawl.hasEnded())
            return Error{Tr::tr("The crawl %1 of this profile has not ended. Let it finish, or terminate it, first.")
                             .arg(crawl.handle)};
    }
    if (!documents.snapshots().hasSnapshot(target->id))
        return Error{Tr::tr("The crawl %1 ran under release 0.1.0, which kept no history of the index.").arg(handle)};
    RollbackPlan plan{target->series, documents.snapshots().readChangedEntries(target->id)};
    // Another profile may have replaced the text of a shared document.
    for (const UrlId url : urls::idsOf(database.run("SELECT url FROM membership WHERE series = ?", plan.series)))
        plan.entries.try_emplace(url, documents.findEntry(documents.find(url), plan.series));
    return plan;
}

RollbackCounts countChanges(const DocumentIndex &documents, const RollbackPlan &plan)
{
    RollbackCounts counts;
    for (const auto &[url, entry] : plan.entries) {
        const StoredDocument present = documents.find(url);
        const DocumentEntry current = documents.findEntry(present, plan.series);
        if (!entry.exists())
            counts.removed += current.exists();
        else if (!current.exists())
            ++counts.restored;
        else
            counts.reverted += entry.version != present.entry.version || entry.collections != current.collections;
    }
    return counts;
}

} // namespace

Result<RollbackCounts> count(const Workspace &workspace, const QString &handle)
{
    Result<RollbackCounts> counts = crawls::noSuchCrawl(handle);
    const Status read = workspace.read([&](Database &database) {
        DocumentIndex documents(database);
        counts = planRollback(database, documents, handle).transform([&documents](const RollbackPlan &plan) {
            return countChanges(documents, plan);
        });
    });
    return read ? counts : read.error();
}

Status apply(Database &database, DocumentIndex &documents, const QString &handle)
{
    const Result<RollbackPlan> plan = planRollback(database, documents, handle);
    if (!plan)
        return plan.error();
    for (const auto &[url, entry] : plan->entries) {
        const StoredDocument present = documents.find(url);
        if (entry.exists())
            documents.put(present, entry, plan->series);
        else
            documents.leave(present, plan->series);
        // The validators of the discarded version would let a 304 bring it back.
        if (!entry.exists())
            versions::forgetLatest(database, url);
        else if (entry.version != present.entry.version)
            versions::setLatest(database, url, entry.version, {entry.loaded});
    }
    for (CrawlRecord &crawl : crawls::all(database)) {
        if (crawl.series == plan->series && crawl.removals > 0) {
            removals::dismiss(database, crawl, RemovalCauses::All);
            crawls::save(database, crawl);
        }
    }
    return {};
}

} // namespace rollbacks

} // namespace cw
