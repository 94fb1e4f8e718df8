#pragma once

#include "store/Database.h"
#include "url/IpAddress.h"

namespace cw {

/// What a crawl last learnt about an origin before it asked for pages.
struct OriginFacts {
    /// Nothing behind a proxy.
    std::optional<IpAddress> address;
    /// Empty if there is no robots.txt.
    std::string robotsTxt;
};

void saveOriginFacts(Database &database, std::string_view origin, const OriginFacts &facts);
std::optional<OriginFacts> findOriginFacts(Database &database, std::string_view origin);

} // namespace cw
