#pragma once

#include "policy/Trap.h"
#include "store/Database.h"
#include "store/Ids.h"

namespace cw::traps {

/// In the order in which they were found. A trap's number is its place, from 1.
std::vector<Trap> all(Database &database, CrawlId crawl);
void save(Database &database, CrawlId crawl, const std::vector<Trap> &traps);

} // namespace cw::traps
