#pragma once

#include "fetch/Load.h"

namespace cw {

/// Of a file URL. Blocks.
LoadResult loadLocalFile(const LoadJob &job);

} // namespace cw
