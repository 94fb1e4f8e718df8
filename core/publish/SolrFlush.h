#pragma once

#include "publish/SolrClient.h"
#include "store/Ids.h"

#include <stop_token>

namespace cw {

/// Documents of a profile, or of a collection; with neither, the whole index.
struct Selection {
    SeriesId series = SeriesId::None;
    QString collection;
};

struct FlushPlan {
    SolrLogin login;
    Selection selection;
    /// Sends every document, changed or not.
    bool isFull = false;
    /// Its crawl is running, and may yet take back its last changes. Those are left for the next flush.
    bool isLive = false;
};

struct FlushCounts {
    int64_t sent = 0;
    int64_t deleted = 0;

    QString describe() const;
};

struct FlushWatcher {
    std::stop_token stopToken;
    /// After each batch.
    std::function<void(const FlushCounts &)> progressed;
};

/// Sends the additions, changes and deletions since the last flush of that selection to that address. After an error,
/// the next flush goes on with the batch that failed. Any thread of any process may do this.
Result<FlushCounts> flushToSolr(const Workspace &workspace, const NetworkSetup &setup, const FlushPlan &plan,
                                const FlushWatcher &watcher = {});

/// For each series, to the collection that it has named last. With an address, only to that one.
std::vector<FlushPlan> flushesOfProfiles(Database &database, std::string_view address = {});
/// Those of them that publishWhen asks for now. With a handle, only that of this crawl's series.
std::vector<FlushPlan> automaticFlushes(Database &database, const QString &handle = {});

} // namespace cw
