#include "text/Shingles.h"

#include "base/Ascii.h"

namespace cw {

namespace {

constexpr uint64_t lineBreakToken = 0;

enum class ByteClass : uint8_t { Letter, Space, Punctuation, Volatile, WideCharacter };

constexpr std::array<ByteClass, 256> byteClasses = [] {
    constexpr ascii::ByteSet volatileBytes = ascii::digits.with("/=_@%");
    std::array<ByteClass, 256> classes{};
    for (size_t byte = 0; byte < classes.size(); ++byte) {
        classes[byte] = byte >= 0xe0                                     ? ByteClass::WideCharacter
                        : byte >= 0x80 || ascii::letters.has(char(byte)) ? ByteClass::Letter
                        : byte <= ' '                                    ? ByteClass::Space
                        : volatileBytes.has(char(byte))                  ? ByteClass::Volatile
                                                                         : ByteClass::Punctuation;
    }
    return classes;
}();

constexpr uint64_t mixHash(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

/// Calls `take` with the hash of each token, and with lineBreakToken for each line break.
template <VolatileWords volatileWords = VolatileWords::Dropped, typename Take>
void forEachToken(std::string_view text, const Take &take)
{
    constexpr size_t maxAsciiWordSize = 20;
    const auto classAt = [text](size_t index) { return byteClasses[uint8_t(text[index])]; };
    for (size_t index = 0; index < text.size();) {
        const size_t start = index;
        uint64_t hash = 0;
        bool isVolatile = false;
        for (; index < text.size(); ++index) {
            const ByteClass byteClass = classAt(index);
            if (byteClass == ByteClass::Letter ||
                (byteClass == ByteClass::Volatile && volatileWords == VolatileWords::Kept))
                hash = hash * 263 + (uint8_t(text[index]) | 0x20);
            else if (byteClass == ByteClass::Space || byteClass == ByteClass::WideCharacter)
                break;
            else
                isVolatile |= byteClass == ByteClass::Volatile || (text[index] == '.' && index + 1 < text.size() &&
                                                                   classAt(index + 1) == ByteClass::Letter);
        }
        if (hash != 0 && !isVolatile && (index - start <= maxAsciiWordSize || uint8_t(text[start]) >= 0x80))
            take(hash);
        if (index == text.size())
            return;
        if (classAt(index) == ByteClass::WideCharacter) {
            uint64_t character = 0;
            for (const char byte : text.substr(index, uint8_t(text[index]) >= 0xf0 ? 4 : 3)) {
                character = character << 8 | uint8_t(byte);
                ++index;
            }
            take(~character);
        } else if (text[index++] == '\n') {
            take(lineBreakToken);
        }
    }
}

} // namespace

std::vector<uint64_t> hashTokens(std::string_view text)
{
    std::vector<uint64_t> tokens;
    forEachToken(text, [&tokens](uint64_t token) {
        if (token != lineBreakToken)
            tokens.push_back(token);
    });
    return tokens;
}

VolatileWords chooseVolatileWords(std::string_view text)
{
    constexpr size_t sampleSize = 4096;
    int stableCount = 0;
    int totalCount = 0;
    forEachToken(text.substr(0, sampleSize), [&](uint64_t token) { stableCount += token != lineBreakToken; });
    forEachToken<VolatileWords::Kept>(text.substr(0, sampleSize),
                                      [&](uint64_t token) { totalCount += token != lineBreakToken; });
    return 2 * stableCount < totalCount ? VolatileWords::Kept : VolatileWords::Dropped;
}

Shingles computeShingles(std::string_view text, std::span<const uint64_t> ignoredTokens, VolatileWords volatileWords)
{
    Shingles shingles;
    uint64_t previous = lineBreakToken;
    const auto addToken = [&](uint64_t token) {
        if (std::ranges::contains(ignoredTokens, token))
            return;
        if (token != lineBreakToken)
            shingles.push_back(mixHash(mixHash(1, previous), token));
        previous = token;
    };
    if (volatileWords == VolatileWords::Kept)
        forEachToken<VolatileWords::Kept>(text, addToken);
    else
        forEachToken(text, addToken);
    std::ranges::sort(shingles);
    shingles.erase(std::ranges::unique(shingles).begin(), shingles.end());
    return shingles;
}

TokenDigest digestTokens(std::string_view text, std::string_view ignoredWord)
{
    uint64_t ignoredToken = lineBreakToken;
    forEachToken(ignoredWord, [&ignoredToken](uint64_t token) { ignoredToken = token; });
    TokenDigest digest;
    forEachToken(text, [&](uint64_t token) {
        if (token != lineBreakToken && token != ignoredToken)
            digest = {mixHash(digest.hash, token), digest.tokenCount + 1};
    });
    return digest;
}

Shingles subtract(const Shingles &left, const Shingles &right)
{
    Shingles difference;
    std::ranges::set_difference(left, right, std::back_inserter(difference));
    return difference;
}

} // namespace cw
