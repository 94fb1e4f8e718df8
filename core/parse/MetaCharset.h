#pragma once

#include "text/Charset.h"

namespace cw {

/// The character set that undecoded HTML declares in a meta tag, in its head or its first 1024 bytes.
std::optional<Charset> findMetaCharset(std::string_view bytes);

/// The character set in the XML declaration that opens undecoded XHTML.
std::optional<Charset> findXmlCharset(std::string_view bytes);

} // namespace cw
