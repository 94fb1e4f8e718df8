#pragma once

#include "base/Hash.h"
#include "url/Location.h"

#include <vector>

namespace cw {

/// Hosts and their folders. The first entry holds the hosts, and a parent comes before its children.
class FolderTree
{
public:
    struct Folder {
        /// "example.org/docs/"
        std::string area;
        uint32_t parent = 0;
        /// Its place among its parent's children.
        uint32_t row = 0;
        std::vector<uint32_t> children;

        std::string_view name() const;
    };

    const std::vector<Folder> &folders() const { return m_folders; }

    /// The folder that holds it; 0 if it has no host.
    uint32_t add(const Location &location);
    /// Likewise, or the nearest one above that exists.
    uint32_t nearest(const Location &location) const;
    /// Puts each folder's children in the order of these weights, the heaviest first.
    void sortBy(const std::vector<int64_t> &weights);
    bool contains(uint32_t outer, uint32_t inner) const;

private:
    uint32_t addArea(std::string_view area);

    std::vector<Folder> m_folders{{}};
    StringMap<uint32_t> m_byArea;
};

/// A pattern for the URLs in an area of the tree, whatever their scheme, port or www.
std::string patternForArea(std::string_view area);

} // namespace cw
