#pragma once

#include "index/writer/DocumentIndex.h"
#include "store/Workspace.h"

namespace cw {

struct RollbackCounts {
    /// Documents that come back.
    int64_t restored = 0;
    /// Documents that get another text, or other collections.
    int64_t reverted = 0;
    int64_t removed = 0;

    int64_t getTotal() const { return restored + reverted + removed; }
    QString describe() const;
};

/// Restores the documents of a crawl's profile to their state at the end of that crawl. The history journals a rollback
/// like any change, so a rollback to a later crawl undoes it.
namespace rollbacks {

Result<RollbackCounts> count(const Workspace &workspace, const QString &handle);
/// Also withdraws the profile's removals that wait for approval, which concern a state that is gone.
Status apply(Database &database, DocumentIndex &documents, const QString &handle);

} // namespace rollbacks

} // namespace cw
