#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// What follows the last dot of the path's last segment.
std::string_view extensionOf(std::string_view path);

/// The path's extension, in lower case, if it marks a script, style, font, archive, program or media file.
std::optional<std::string> unwantedExtension(std::string_view path);

bool isMediaExtension(std::string_view extension);
bool isDocumentExtension(std::string_view extension);

} // namespace cw
