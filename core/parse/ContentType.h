#pragma once

#include "text/Charset.h"

#include <optional>
#include <string>
#include <string_view>

namespace cw {

enum class Format { Html, Xhtml, PlainText, Document, Undeclared, Unsupported };

struct ContentType {
    std::string mediaType; ///< Lower-case, without parameters; empty if missing or malformed.
    std::optional<Charset> charset;

    static ContentType parse(std::string_view header);
    Format format() const;
};

/// Images, audio and video.
bool isMedia(std::string_view mediaType);

/// Whether a body begins as a PDF, Office or EPUB file does. Servers often call those something else.
bool beginsAsDocument(std::string_view body);

/// The character set named after "charset=", in a header or a meta tag's content.
std::optional<Charset> charsetParameter(std::string_view text);

} // namespace cw
