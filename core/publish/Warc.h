#pragma once

#include "publish/Output.h"
#include "store/Database.h"
#include "store/Ids.h"

namespace cw {

/// Writes the stored copies and the redirects of a crawl as WARC 1.1, each record a gzip member of its own. Returns how
/// many pages are left out because they have no copy. Throws OutputError, also if no page has one.
int64_t writeWarc(Output &output, Database &database, CrawlId crawl);

} // namespace cw
