#pragma once

#include "base/Ascii.h"

#include <cstdint>

namespace cw {

/// A set of start and end tags that knows each by the first letter and the length of its name, and so has some more.
class TagFilter
{
public:
    /// Longer names count as this long.
    static constexpr size_t longestName = 15;

    /// What does not begin with a letter is no tag, and is always wanted.
    constexpr TagFilter()
    {
        for (size_t byte = 0; byte < m_sizes[0].size(); ++byte)
            m_sizes[0][byte] = m_sizes[1][byte] = ascii::letters.has(char(byte)) ? 0 : 0xffff;
    }

    /// `name` is in lower case.
    constexpr void add(bool isEndTag, std::string_view name)
    {
        for (const int first : {int(name.front()), name.front() - 'a' + 'A'})
            m_sizes[isEndTag][size_t(first)] |= 1U << std::min(name.size(), longestName);
    }

    bool mayHave(bool isEndTag, char first, size_t nameSize) const
    {
        return m_sizes[isEndTag][static_cast<unsigned char>(first)] >> nameSize & 1;
    }

private:
    std::array<std::array<uint16_t, 256>, 2> m_sizes{};
};

} // namespace cw
