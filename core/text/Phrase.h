#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// Searched text as the words that a document must have in a row.
struct Phrase {
    explicit Phrase(std::string_view typed);

    bool occursIn(std::string_view document) const;

    std::vector<std::string> words;
    /// The typed text up to the end of its last word.
    std::string text;
    /// A lone Chinese or Japanese character is indexed as the first half of a pair.
    bool endsInPrefix = false;
};

} // namespace cw
