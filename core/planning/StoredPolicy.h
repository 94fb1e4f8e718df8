#pragma once

#include "policy/Policy.h"
#include "store/Crawls.h"
#include "store/Visits.h"

namespace cw {

/// The profile, under the exclusions and with the list that this crawl has.
inline Policy policyIn(Database &database, CrawlId crawl, const Profile &profile)
{
    return Policy(profile, {crawls::exclusions(database, crawl),
                            visits::withRole(database, crawl, Role::Listed, visits::Selection::Given)});
}

} // namespace cw
