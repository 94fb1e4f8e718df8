#pragma once

#include <string>
#include <string_view>

namespace cw {

/// Where a piece of HTML source stood, which decides how it reads.
enum class SourceContext {
    Data,      ///< Ordinary text.
    Escapable, ///< Text of <title> or <textarea>.
    Attribute,
    Raw,   ///< Text of <script>, <style> and the like: no references.
    Cdata, ///< No references, and NUL stays.
};

/// The characters that a piece of source stands for: references resolved, line ends and NUL treated as the HTML
/// Standard asks. The result points into `source` or into `storage`.
std::string_view decodeSource(std::string_view source, SourceContext context, std::string &storage);

} // namespace cw
