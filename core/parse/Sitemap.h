#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cw {

struct Sitemap {
    /// As written, in the order of the file.
    std::vector<std::string> pages;
    std::vector<std::string> sitemaps;
    /// Why the file, or the rest of it, could not be read.
    std::string fault;
};

/// Reads a sitemap, a sitemap index, a text list, RSS or Atom, gzipped or not. The content decides, not the name.
Sitemap parseSitemap(std::string_view bytes, size_t sizeLimit);

} // namespace cw
