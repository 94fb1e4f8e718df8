#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace cw {

/// The hashes of a text's pairs of adjacent tokens, sorted and unique.
///
/// A token is a word in lower case, or one character of a script that has no spaces. What varies between two copies of
/// one message is no token: words with digits, very long words, and URLs.
using Shingles = std::vector<uint64_t>;

/// Returns the hash of each token of `text`.
std::vector<uint64_t> hashTokens(std::string_view text);

enum class VolatileWords { Dropped, Kept };

/// Returns Kept if most words of `text` are volatile, as in a table of figures or part numbers.
VolatileWords chooseVolatileWords(std::string_view text);

/// `ignoredTokens` comes from hashTokens().
Shingles computeShingles(std::string_view text, std::span<const uint64_t> ignoredTokens, VolatileWords volatileWords);

struct TokenDigest {
    uint64_t hash = 0;
    int tokenCount = 0;
};

/// Hashes the tokens of `text` in their order, without `ignoredWord`.
TokenDigest digestTokens(std::string_view text, std::string_view ignoredWord = {});

/// Returns the shingles of `left` that are not in `right`.
Shingles subtract(const Shingles &left, const Shingles &right);

} // namespace cw
