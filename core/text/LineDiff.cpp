#include "text/LineDiff.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace cw {

namespace {

struct IndexedLine {
    std::string_view text;
    size_t index;

    bool operator==(const IndexedLine &other) const { return text == other.text; }
};

using LineSpan = std::span<const IndexedLine>;
/// The indexes of equal lines in the old and the new text.
using LineMatches = std::vector<std::pair<size_t, size_t>>;

std::vector<IndexedLine> findSharedLines(std::span<const std::string> lines, std::span<const std::string> otherLines)
{
    const std::unordered_set<std::string_view> others(std::from_range, otherLines);
    std::vector<IndexedLine> shared;
    for (size_t index = 0; index < lines.size(); ++index) {
        if (others.contains(lines[index]))
            shared.push_back({lines[index], index});
    }
    return shared;
}

/// One direction of the search in Myers, "An O(ND) Difference Algorithm and Its Variations", section 4b.
/// Diagonal k holds the points with x - y == k, where x indexes the old lines and y the new ones.
template <typename Lines>
class DiagonalSearch
{
public:
    DiagonalSearch(Lines oldLines, Lines newLines)
        : m_old(oldLines), m_new(newLines), m_furthest(oldLines.size() + newLines.size() + 3, unreached)
    {
    }

    /// Returns the largest x that has been reached on `diagonal`, or a negative number.
    ptrdiff_t getFurthest(ptrdiff_t diagonal) const { return m_furthest[toSlot(diagonal)]; }

    /// Extends the paths on the two neighbours of `diagonal` by one edit and by the equal lines after it.
    void extend(ptrdiff_t diagonal, ptrdiff_t editCount)
    {
        const ptrdiff_t maxX = std::min(std::ssize(m_old), std::ssize(m_new) + diagonal);
        ptrdiff_t x = editCount == 0 ? 0 : std::max(getFurthest(diagonal - 1) + 1, getFurthest(diagonal + 1));
        x = std::min(x, maxX);
        while (x < maxX && m_old[x] == m_new[x - diagonal])
            ++x;
        m_furthest[toSlot(diagonal)] = x;
    }

private:
    static constexpr ptrdiff_t unreached = -2;

    size_t toSlot(ptrdiff_t diagonal) const { return size_t(diagonal + std::ssize(m_new) + 1); }

    Lines m_old;
    Lines m_new;
    std::vector<ptrdiff_t> m_furthest;
};

/// Returns a point halfway along a shortest edit path, as counts of old and new lines.
std::pair<size_t, size_t> findMidpoint(LineSpan oldLines, LineSpan newLines)
{
    const ptrdiff_t oldCount = std::ssize(oldLines);
    const ptrdiff_t newCount = std::ssize(newLines);
    DiagonalSearch forward(oldLines, newLines);
    DiagonalSearch backward(oldLines | std::views::reverse, newLines | std::views::reverse);
    for (ptrdiff_t editCount = 0;; ++editCount) {
        for (const bool isForward : {true, false}) {
            for (ptrdiff_t diagonal = -editCount; diagonal <= std::min(editCount, oldCount); diagonal += 2) {
                if (diagonal < -newCount)
                    continue;
                const ptrdiff_t mirrored = oldCount - newCount - diagonal;
                if (isForward)
                    forward.extend(diagonal, editCount);
                else
                    backward.extend(diagonal, editCount);
                const ptrdiff_t forwardDiagonal = isForward ? diagonal : mirrored;
                const ptrdiff_t x = forward.getFurthest(forwardDiagonal);
                if (x + backward.getFurthest(isForward ? mirrored : diagonal) >= oldCount)
                    return {x, x - forwardDiagonal};
            }
        }
    }
}

void appendMatches(LineSpan oldLines, LineSpan newLines, LineMatches &matches)
{
    const auto countCommon = [](const auto &left, const auto &right) {
        return size_t(std::ranges::mismatch(left, right).in1 - left.begin());
    };
    const auto appendPairs = [&matches](LineSpan left, LineSpan right) {
        for (const auto &[oldLine, newLine] : std::views::zip(left, right))
            matches.emplace_back(oldLine.index, newLine.index);
    };
    const size_t prefix = countCommon(oldLines, newLines);
    const size_t suffix =
        countCommon(oldLines.subspan(prefix) | std::views::reverse, newLines.subspan(prefix) | std::views::reverse);
    const LineSpan oldMiddle = oldLines.subspan(prefix, oldLines.size() - prefix - suffix);
    const LineSpan newMiddle = newLines.subspan(prefix, newLines.size() - prefix - suffix);
    appendPairs(oldLines.first(prefix), newLines.first(prefix));
    if (!oldMiddle.empty() && !newMiddle.empty()) {
        const auto [x, y] = findMidpoint(oldMiddle, newMiddle);
        appendMatches(oldMiddle.first(x), newMiddle.first(y), matches);
        appendMatches(oldMiddle.subspan(x), newMiddle.subspan(y), matches);
    }
    appendPairs(oldLines.last(suffix), newLines.last(suffix));
}

} // namespace

std::vector<LineEdit> diffLines(std::span<const std::string> oldLines, std::span<const std::string> newLines)
{
    LineMatches matches;
    appendMatches(findSharedLines(oldLines, newLines), findSharedLines(newLines, oldLines), matches);
    matches.emplace_back(oldLines.size(), newLines.size());
    std::vector<LineEdit> edits;
    for (size_t oldIndex = 0, newIndex = 0; const auto &[oldMatch, newMatch] : matches) {
        for (; oldIndex < oldMatch; ++oldIndex)
            edits.push_back({LineEdit::Kind::Removed, oldLines[oldIndex]});
        for (; newIndex < newMatch; ++newIndex)
            edits.push_back({LineEdit::Kind::Added, newLines[newIndex]});
        if (oldIndex < oldLines.size())
            edits.push_back({LineEdit::Kind::Kept, oldLines[oldIndex]});
        ++oldIndex;
        ++newIndex;
    }
    return edits;
}

} // namespace cw
