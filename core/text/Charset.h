#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// A character set that a page may declare. The default is UTF-8.
class Charset
{
public:
    Charset() = default;

    /// A label as the web means it (WHATWG Encoding): "iso-8859-1" is windows-1252. Nothing if it is unknown.
    static std::optional<Charset> fromLabel(std::string_view label);

    /// The character set of a leading byte order mark, which is removed from the bytes.
    static std::optional<Charset> takeByteOrderMark(std::string_view &bytes);

    /// For bytes that declare no character set. Nothing if they are UTF-8, or nothing else is recognised.
    static std::optional<Charset> detect(std::string_view bytes);

    /// A label that fromLabel() reads as this set.
    std::string_view name() const { return m_converter; }
    bool isUtf8() const { return m_converter == "UTF-8"; }
    bool isUtf16() const { return m_converter.starts_with("UTF-16"); }

    /// Valid UTF-8, with bad bytes replaced. The result points into `bytes` or into `storage`.
    std::string_view decode(std::string_view bytes, std::string &storage) const;

    /// For a link's query. A character that the set lacks becomes "%26%23N%3B", as in browsers.
    std::string encodeQuery(std::string_view utf8) const;

    bool operator==(const Charset &) const = default;

private:
    explicit Charset(std::string_view converter) : m_converter(converter) {}

    std::string_view m_converter = "UTF-8"; ///< ICU's name, in static storage.
};

} // namespace cw
