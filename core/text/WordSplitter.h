#pragma once

#include <string>
#include <string_view>

namespace cw {

/// Splits UTF-8 into the words of the search index, with case, accents and compatibility forms folded away.
///
/// Scripts written without spaces, such as Chinese and Japanese, give each character paired with the next one, and the
/// last character of a run alone. So any part of a run can be found as a phrase, and one character as a prefix.
class WordSplitter
{
public:
    explicit WordSplitter(std::string_view text) : m_text(text) {}

    /// Moves to the next word; false at the end.
    bool next();

    /// Valid until the next call of next().
    std::string_view word() const { return m_word; }
    size_t start() const { return m_start; }
    size_t end() const { return m_end; }
    /// Whether the word is the last character of a run without spaces.
    bool endsRun() const { return m_endsRun; }
    /// Whether the word repeats the second half of the pair before it.
    bool overlapsPrevious() const { return m_overlapsPrevious; }

private:
    bool takeUnicodeWord();
    void foldWord();

    static constexpr size_t longestWord = 128;

    std::string_view m_text;
    std::string_view m_word;
    char m_lowered[2 * longestWord]; ///< With room to write past the word.
    std::string m_folded;
    size_t m_position = 0;
    size_t m_start = 0;
    size_t m_end = 0;
    bool m_endsRun = false;
    bool m_overlapsPrevious = false;
};

} // namespace cw
