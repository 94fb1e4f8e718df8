#pragma once

#include "index/writer/DocumentIndex.h"
#include "store/Workspace.h"

namespace cw {

/// What the user wants out of the workspace.
struct Deletion {
    enum class Kind {
        Document,
        /// With or without www, on any port.
        Host,
        /// A document that is in other collections too, or in another profile without this one, only loses it.
        Collection,
        /// Its log, and the copies that only it needs. Its documents stay.
        Crawl,
        /// Also the documents that no other crawl has indexed.
        CrawlAndDocuments,
    };

    Kind kind = Kind::Document;
    /// A URL, a host, a collection or a handle.
    QString name;

    bool isOfCrawl() const { return kind >= Kind::Crawl; }
};

namespace deletions {

/// How many documents it concerns. An error if the workspace has nothing of that name.
Result<int64_t> count(const Workspace &workspace, const Deletion &deletion);
/// Takes text, copies and links with it, from every crawl. A crawl must not be open. Returns the count.
/// `betweenSteps` may commit: what is left then is whole, and a later deletion finishes the work.
Result<int64_t> apply(
    Database &database, DocumentIndex &documents, const Deletion &deletion,
    const std::function<void()> &betweenSteps = [] {});
/// Whoever keeps ids of crawls or versions must drop them when this has changed.
int64_t countSoFar(Database &database);
/// The word index only marks deleted words. This rewrites it without them.
void compactIndex(Database &database);
/// Whether the marked rows are half as many as the documents. Compacting then bounds the index at an amortised cost.
bool isIndexStale(Database &database);
/// Gives a megabyte of freed space back to the disk. Returns whether there was any.
bool reclaimSomeSpace(Database &database);

} // namespace deletions

} // namespace cw
