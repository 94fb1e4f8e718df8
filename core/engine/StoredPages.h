#pragma once

#include "policy/Policy.h"
#include "store/Versions.h"
#include "store/Visits.h"

namespace cw {

/// With its text only if the policy needs that.
Content contentFor(Database &database, VersionId version, const Policy &policy);

struct StoredPageVerdict {
    Verdict verdict;
    WallTime loaded;
};

/// What the index rules say of a page that the crawl has loaded. Nothing if it is no such page, if its text was not
/// kept, or if a later crawl has seen it change: then that crawl decides.
std::optional<StoredPageVerdict> judgeStoredPage(Database &database, const Policy &policy, const Visit &visit,
                                                 const Url &url);

} // namespace cw
