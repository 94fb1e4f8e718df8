#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <memory>
#include <optional>
#include <string_view>

namespace cw {

/// Says what is wrong with a pattern, and where.
Status checkPattern(std::string_view pattern);

Status checkPatternCount(const Lines &lines);

/// Names the first line that is wrong.
Status checkPatterns(const Lines &lines);

/// The lines of a pattern option, matched in one pass. A line must match the whole text, in any letter case, and its
/// '.' matches line breaks. Thread-safe.
class PatternSet
{
public:
    enum class Case { Ignored, Counts };

    /// The lines must have passed checkPattern().
    explicit PatternSet(const Lines &lines, Case letterCase = Case::Ignored);
    PatternSet(PatternSet &&other) noexcept;
    ~PatternSet();

    bool isEmpty() const;
    /// The first line that matches.
    std::optional<std::string_view> firstMatch(std::string_view text) const;
    /// What the groups of that line captured.
    Lines groupsOf(std::string_view text) const;
    /// For a must-match option, where no lines accept everything.
    bool accepts(std::string_view text) const { return isEmpty() || firstMatch(text); }

private:
    struct Compiled;
    std::unique_ptr<const Compiled> m_compiled;
};

} // namespace cw
