#include "parse/CharacterReferences.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"

#include <unicode/utf8.h>

#include <unordered_map>

namespace cw {

namespace {

constexpr std::string_view replacementCharacter = "\uFFFD";
constexpr size_t longestName = 32;
constexpr size_t longestNameWithoutSemicolon = 6;

struct NamedReference {
    const char *name;
    const char *characters;
};

constexpr NamedReference namedReferences[] = {
#include "parse/NamedReferences.inc"
};

// HTML reads the numbers 0x80 to 0x9F as windows-1252.
constexpr char16_t windowsControls[] = {0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021,
                                        0x02C6, 0x2030, 0x0160, 0x2039, 0x0152, 0x8D,   0x017D, 0x8F,
                                        0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                        0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};

std::string_view charactersOf(std::string_view name)
{
    static const auto table = [] {
        std::unordered_map<std::string_view, std::string_view> byName(4096);
        for (const NamedReference &reference : namedReferences)
            byName.emplace(reference.name, reference.characters);
        return byName;
    }();
    const auto found = table.find(name);
    return found == table.end() ? std::string_view() : found->second;
}

// These two take what follows the ampersand, and return how much of it was a reference.

size_t appendNumeric(std::string &out, std::string_view text)
{
    constexpr uint32_t beyondUnicode = 0x110000;
    const bool isHex = text.size() > 1 && ascii::toLower(text[1]) == 'x';
    const int radix = isHex ? 16 : 10;
    const size_t firstDigit = isHex ? 2 : 1;
    size_t end = firstDigit;
    uint32_t number = 0;
    for (; end < text.size(); ++end) {
        const int digit = ascii::hexValue(text[end]);
        if (digit < 0 || digit >= radix)
            break;
        number = std::min(number * radix + digit, beyondUnicode);
    }
    if (end == firstDigit)
        return 0;

    if (number == 0 || number == beyondUnicode || U_IS_SURROGATE(number))
        number = 0xFFFD;
    else if (number >= 0x80 && number <= 0x9F)
        number = windowsControls[number - 0x80];
    char bytes[U8_MAX_LENGTH];
    size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, number);
    out.append(bytes, size);
    return text.substr(end).starts_with(';') ? end + 1 : end;
}

size_t appendNamed(std::string &out, std::string_view text, bool inAttribute)
{
    const size_t nameEnd = ascii::alphanumerics.skip(text.substr(0, longestName));
    if (text.substr(nameEnd).starts_with(';')) {
        if (const auto characters = charactersOf(text.substr(0, nameEnd + 1)); !characters.empty()) {
            out += characters;
            return nameEnd + 1;
        }
    }
    for (size_t size = std::min(nameEnd, longestNameWithoutSemicolon); size >= 2; --size) {
        const auto characters = charactersOf(text.substr(0, size));
        if (characters.empty())
            continue;
        // "?a=1&copy=2" is a query, not a copyright sign.
        if (inAttribute && (size < nameEnd || text.substr(size).starts_with('=')))
            return 0;
        out += characters;
        return size;
    }
    return 0;
}

} // namespace

std::string_view decodeSource(std::string_view source, SourceContext context, std::string &storage)
{
    const auto findSpecial = [&source] { return block::findOneOf<'&', '\r', '\0'>(source); };
    size_t special = findSpecial();
    if (special == source.size())
        return source;

    const bool hasReferences = context != SourceContext::Raw && context != SourceContext::Cdata;
    const bool keepsNul = context == SourceContext::Data || context == SourceContext::Cdata;
    storage.clear();
    for (; special < source.size(); special = findSpecial()) {
        storage += source.substr(0, special);
        const char byte = source[special];
        source.remove_prefix(special + 1);
        if (byte == '\r') {
            if (!source.starts_with('\n'))
                storage += '\n';
        } else if (byte == '\0' && !keepsNul) {
            storage += replacementCharacter;
        } else if (byte == '&' && hasReferences) {
            const size_t used = source.starts_with('#')
                                    ? appendNumeric(storage, source)
                                    : appendNamed(storage, source, context == SourceContext::Attribute);
            if (used == 0)
                storage += '&';
            source.remove_prefix(used);
        } else {
            storage += byte;
        }
    }
    return storage += source;
}

} // namespace cw
