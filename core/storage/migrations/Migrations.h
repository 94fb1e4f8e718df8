#pragma once

#include "store/Workspace.h"

namespace cw {

using MigrationProgress = std::function<void(int percent)>;

/// Upgrades a workspace of an earlier format in one transaction, so an error or a crash leaves it as it was. Waits if
/// another process is upgrading it. Call it before any other use of the workspace. `onProgress` is not called if there
/// is nothing to do.
Status migrateWorkspace(const Workspace &workspace, const MigrationProgress &onProgress = {});

} // namespace cw
