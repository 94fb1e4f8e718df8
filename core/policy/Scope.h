#pragma once

#include "base/Hash.h"
#include "profile/Profile.h"
#include "url/Url.h"

namespace cw {

/// The URLs that a range allows around a crawl's start points. It grows when a start point moves. In a tree
/// of files, it is what lies below the start folder, whatever the range.
class Scope
{
public:
    explicit Scope(Range range) : m_range(range) {}

    /// Returns whether that made the scope wider.
    bool addStart(const Url &start);
    bool contains(const Url &url) const;

private:
    std::string siteKey(const Url &url) const;

    Range m_range;
    StringSet m_keys; ///< Site keys; for a subpath or a tree of files, each followed by a folder.
};

} // namespace cw
