#pragma once

#include "storage/migrations/Migrations.h"

namespace cw {

/// Upgrades format 1, which release 0.1.0 wrote, to workspaceFormat. Runs in the caller's transaction, reports from 0
/// to 99 percent, and throws StoreError.
void migrateFromFormat1(Database &database, const MigrationProgress &onProgress);

} // namespace cw
