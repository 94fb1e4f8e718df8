#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cw {

struct FolderEntry {
    std::string name;
    bool isFolder = false;
    /// The path that a symbolic link names, if that is known.
    std::string target;
};

/// A folder as an HTML page of links. Names that begin with a dot are left out.
std::string listingPage(std::string_view path, std::vector<FolderEntry> entries);

/// The answer to FTP's LIST, as Unix and Windows servers give it.
std::vector<FolderEntry> parseFtpListing(std::string_view text);

/// A file's path as the path of a URL.
std::string urlPathOf(std::string_view path);

} // namespace cw
