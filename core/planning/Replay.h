#pragma once

#include "planning/Prediction.h"

namespace cw {

/// Is told how many pages are done, now and then. Returns false to give up.
using ReplayProgress = std::function<bool(int64_t pages)>;

/// Walks the map as a crawl under this run would walk the site. It makes no request. `database` is needed for page
/// text, and may be null only if the map is empty. Null if it was given up.
std::shared_ptr<const Prediction> replay(std::shared_ptr<const SiteMap> map, RunPointer run, Database *database,
                                         const ReplayProgress &progress = {});

} // namespace cw
