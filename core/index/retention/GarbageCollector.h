#pragma once

#include "index/writer/DocumentIndex.h"

#include <span>

namespace cw {

/// Deletes what deleted crawls and snapshots have left, and the versions and URLs that nothing refers to any more.
class GarbageCollector
{
public:
    GarbageCollector(Database &database, DocumentIndex &documents);

    /// Returns false if there was nothing to collect. The workspace is consistent after each batch.
    bool collectBatch();
    /// Deletes every version of URLs that have no document, from the logs and the history too.
    void purgeVersions(std::span<const UrlId> urls);

private:
    bool collectSnapshotEntries();
    bool collectVisits();
    void deleteUnreferenced();

    Database &m_database;
    DocumentIndex &m_documents;
};

} // namespace cw
