#pragma once

#include "base/Result.h"
#include "url/Url.h"

namespace cw {

/// The address of a collection in its one spelling, without a final slash. It may be typed as Solr's own pages show it.
Result<Url> parseSolrAddress(std::string_view typed);

/// Whether the address ends before the name of a collection.
bool isSolrRoot(std::string_view typed);
/// Of such an address: what the name of a collection follows, without the slash.
std::string solrRootOf(std::string_view typed);

} // namespace cw
