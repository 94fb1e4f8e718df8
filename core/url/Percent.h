#pragma once

#include "base/Ascii.h"

#include <string>
#include <string_view>

/// Percent-encoding, with the sets of the WHATWG URL Standard, section 1.3.
namespace cw::percent {

inline constexpr ascii::ByteSet controlSet = ascii::controls.withRange(0x80, 0xff);
inline constexpr ascii::ByteSet fragmentSet = controlSet.with(" \"<>`");
inline constexpr ascii::ByteSet querySet = controlSet.with(" \"#<>");
inline constexpr ascii::ByteSet specialQuerySet = querySet.with("'");
inline constexpr ascii::ByteSet pathSet = querySet.with("?^`{}");
inline constexpr ascii::ByteSet userinfoSet = pathSet.with("/:;=@[\\]|");

/// RFC 3986, section 2.3: the bytes whose escaped and plain forms mean the same.
inline constexpr ascii::ByteSet unreserved = ascii::alphanumerics.with("-._~");

void appendEscape(std::string &out, char byte);
void appendEncoded(std::string &out, std::string_view text, const ascii::ByteSet &escaped);

/// The byte of the escape that begins at this position, or -1 if none does.
int escapeAt(std::string_view text, size_t position);

std::string decoded(std::string_view text);

} // namespace cw::percent
