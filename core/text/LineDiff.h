#pragma once

#include <span>
#include <string>
#include <vector>

namespace cw {

struct LineEdit {
    enum class Kind : char { Kept = ' ', Removed = '-', Added = '+' };

    Kind kind;
    /// Points into the arguments of diffLines().
    std::string_view text;
};

/// Returns a shortest edit script from `oldLines` to `newLines`, with removals before additions in each change.
/// Takes linear space, and O(N * D) time for D edits among the N lines that occur on both sides.
std::vector<LineEdit> diffLines(std::span<const std::string> oldLines, std::span<const std::string> newLines);

} // namespace cw
