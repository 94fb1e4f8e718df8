#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace cw {
inline constexpr size_t npos = std::string_view::npos;
} // namespace cw

/// Byte-level helpers for protocol text, which must not depend on the locale.
namespace cw::ascii {

/// A set of bytes with a one-load membership test.
class ByteSet
{
public:
    constexpr explicit ByteSet(std::string_view members = {})
    {
        for (const char member : members)
            m_has[static_cast<unsigned char>(member)] = true;
    }

    constexpr ByteSet with(std::string_view members) const
    {
        ByteSet wider = *this;
        for (const char member : members)
            wider.m_has[static_cast<unsigned char>(member)] = true;
        return wider;
    }

    constexpr ByteSet withRange(unsigned first, unsigned last) const
    {
        ByteSet wider = *this;
        for (unsigned member = first; member <= last; ++member)
            wider.m_has[member] = true;
        return wider;
    }

    constexpr bool has(char byte) const { return m_has[static_cast<unsigned char>(byte)]; }

    /// The position of the first member at or after `from`, or the text's size.
    constexpr size_t find(std::string_view text, size_t from = 0) const
    {
        while (from < text.size() && !has(text[from]))
            ++from;
        return from;
    }

    /// The position of the first non-member at or after `from`, or the text's size.
    constexpr size_t skip(std::string_view text, size_t from = 0) const
    {
        while (from < text.size() && has(text[from]))
            ++from;
        return from;
    }

    constexpr bool occursIn(std::string_view text) const { return find(text) < text.size(); }

private:
    std::array<bool, 256> m_has{};
};

inline constexpr ByteSet whitespace(" \t\n\f\r");
inline constexpr ByteSet lineEnds("\r\n");
inline constexpr ByteSet controls = ByteSet("\x7f").withRange(0, 0x1f);
inline constexpr ByteSet digits = ByteSet().withRange('0', '9');
inline constexpr ByteSet letters = ByteSet().withRange('a', 'z').withRange('A', 'Z');
inline constexpr ByteSet alphanumerics = letters.withRange('0', '9');

constexpr bool isAscii(char byte)
{
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr char toLower(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? char(byte + ('a' - 'A')) : byte;
}

/// -1 if the byte is no hexadecimal digit.
constexpr int hexValue(char byte)
{
    if (digits.has(byte))
        return byte - '0';
    const char lower = toLower(byte);
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

inline std::string lowered(std::string_view text)
{
    std::string result(text);
    for (char &byte : result)
        byte = toLower(byte);
    return result;
}

constexpr bool equalsIgnoringCase(std::string_view left, std::string_view right)
{
    if (left.size() != right.size())
        return false;
    for (size_t i = 0; i < left.size(); ++i) {
        if (toLower(left[i]) != toLower(right[i]))
            return false;
    }
    return true;
}

constexpr bool startsWithIgnoringCase(std::string_view text, std::string_view prefix)
{
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

constexpr std::string_view trimmed(std::string_view text, const ByteSet &padding = whitespace)
{
    text.remove_prefix(padding.skip(text));
    while (!text.empty() && padding.has(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes the text up to and including the first separator, and returns what stood before it.
constexpr std::string_view takeUntil(std::string_view &text, char separator)
{
    const size_t end = text.find(separator);
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    return taken;
}

/// Removes and returns the next run of bytes that are not separators; empty at the end.
constexpr std::string_view takeWord(std::string_view &text, const ByteSet &separators = whitespace)
{
    text.remove_prefix(separators.skip(text));
    const std::string_view word = text.substr(0, separators.find(text));
    text.remove_prefix(word.size());
    return word;
}

/// Whether a list of words has this word, in any letter case.
constexpr bool hasWord(std::string_view list, std::string_view word, const ByteSet &separators = whitespace)
{
    for (auto entry = takeWord(list, separators); !entry.empty(); entry = takeWord(list, separators)) {
        if (equalsIgnoringCase(entry, word))
            return true;
    }
    return false;
}

} // namespace cw::ascii
