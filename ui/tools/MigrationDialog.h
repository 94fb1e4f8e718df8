#pragma once

#include "store/Workspace.h"

namespace cw {

/// Upgrades a workspace of an earlier format, and shows the progress in a dialog until that has ended.
Status migrateWithDialog(const Workspace &workspace);

} // namespace cw
