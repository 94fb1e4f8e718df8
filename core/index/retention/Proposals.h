#pragma once

#include "store/Crawls.h"

namespace cw {

/// The documents that were staged as Shrunk, Collapsed or Converged.
struct DeferredEdits {
    std::vector<UrlId> accepted;
    /// These stay staged.
    std::vector<UrlId> rejected;
};

/// For a crawl that has come to its end: decides what only all of its responses together can tell. It notes the seeds
/// that cut the site off, and changes the cause Moved to Diverted where a redirect leads to no page of its own.
DeferredEdits reviewStagedChanges(Database &database, CrawlId crawl, const Policy &policy);

/// For a crawl that has come to its end, stages the documents that it did not confirm: those that its profile or
/// robots.txt now excludes, and if it is complete, those that deleteold or a crawl from scratch asks for.
void proposeRemovals(Database &database, const CrawlRecord &crawl, const Policy &policy, const Scope &scope);

} // namespace cw
