#pragma once

#include "store/Database.h"

#include <algorithm>

/// The index of the queues is ordered by this first. New entries for thousands of origins then share a few database
/// pages, where each would otherwise change one of its own. The last stretch takes the deepest level, and all
/// rounds of FolderSpread.
#define QUEUE_STRETCH "max(0, min(sequence >> 18, 1 << 24))"

namespace cw {

/// As QUEUE_STRETCH.
constexpr int64_t queueStretchOf(int64_t sequence)
{
    return std::clamp<int64_t>(sequence >> 18, 0, 1 << 24);
}

inline constexpr int64_t workspaceFormat = 2;

/// Returns 0 if the file has no tables yet. Throws StoreError if it is another program's, or of a newer format.
int64_t readFormat(Database &database);
/// Creates the tables, indexes and views that do not exist, and marks the file as being of workspaceFormat.
void createMissingSchema(Database &database);

/// Whether the file has its tables yet. Throws StoreError if it is another program's, or of another format.
bool hasSchema(Database &database);

/// Sets up the owner's connection, and creates the tables in a new file.
void prepareForWriting(Database &database);
/// Sizes the owner's cache for what the workspace holds now.
void fitCache(Database &database);

} // namespace cw
