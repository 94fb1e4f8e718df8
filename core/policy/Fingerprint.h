#pragma once

#include "parse/Page.h"
#include "policy/UrlShape.h"

namespace cw {

/// Packed hashes of a page's text, without what a trap of this kind varies. A page is new if any of its hashes is.
std::string fingerprintOf(const Page &page, const Url &url, TrapKind kind);

/// Calls `take` with each hash.
void forEachHash(std::string_view fingerprint, const std::function<void(uint64_t)> &take);

} // namespace cw
