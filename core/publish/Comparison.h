#pragma once

#include "store/Database.h"
#include "store/Ids.h"

#include <functional>

namespace cw {

struct PageDifference {
    enum class Change { Added, Changed, Removed };
    enum class Cause {
        Site,
        Profile,
        Both,
        /// One of the crawls has not got that far.
        Incomplete,
    };

    QString url;
    Change change = Change::Changed;
    Cause cause = Cause::Site;
    QString message;
    VersionId older = VersionId::None;
    VersionId newer = VersionId::None;
};

/// Stable, for programs.
const char *nameOf(PageDifference::Change change);
const char *nameOf(PageDifference::Cause cause);

/// Streams the differences between the pages that two crawls have indexed. A page has changed if its title, description
/// or text has. One that the newer crawl has only failed to load keeps its document, and is left out.
void compareCrawls(Database &database, CrawlId older, CrawlId newer,
                   const std::function<void(const PageDifference &)> &take);

} // namespace cw
