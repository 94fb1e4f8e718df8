#pragma once

#include <string>
#include <string_view>

namespace cw {

/// Collects text as a reader sees it: each run of white space or control characters becomes one space or line break.
class TextBuilder
{
public:
    void append(std::string_view utf8);
    void breakLine();

    size_t size() const { return m_size; }
    /// What was appended since the builder had this size, on one line.
    std::string lineFrom(size_t start) const;
    std::string take();

    static std::string oneLine(std::string_view utf8);

private:
    std::string m_buffer; ///< Longer than the text, so that append() needs no check per byte.
    size_t m_size = 0;
    bool m_atBreak = true;
};

} // namespace cw
