#include "text/TextBuilder.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"

#include <utility>

namespace cw {

void TextBuilder::append(std::string_view utf8)
{
    // A whole block is written, even if only a part of it counts. That also leaves a byte for breakLine().
    if (const size_t needed = m_size + utf8.size() + block::size; needed > m_buffer.size())
        m_buffer.resize(std::max(needed, 2 * m_buffer.size()));

    char *out = m_buffer.data() + m_size;
    unsigned atBreak = m_atBreak;
    for (size_t position = 0; position < utf8.size();) {
        const block::Bytes bytes = block::at(utf8, position);
        const unsigned blanks = block::bitsOf(bytes <= ' ');
        const block::Bytes spaced = bytes < ' ' ? block::Bytes() + ' ' : bytes;
        std::memcpy(out, &spaced, block::size);
        // It counts up to the first blank that follows another, and that run is passed over.
        const unsigned repeats = blanks & (blanks << 1 | atBreak);
        const size_t kept = std::min(size_t(std::countr_zero(repeats | 1U << block::size)), utf8.size() - position);
        atBreak = (blanks << 1 | atBreak) >> kept & 1;
        out += kept;
        position += kept + size_t(std::countr_one(repeats >> kept));
    }
    m_atBreak = atBreak;
    m_size = size_t(out - m_buffer.data());
}

void TextBuilder::breakLine()
{
    if (!m_atBreak)
        ++m_size;
    if (m_size > 0)
        m_buffer[m_size - 1] = '\n';
    m_atBreak = true;
}

std::string TextBuilder::lineFrom(size_t start) const
{
    std::string line(ascii::trimmed(std::string_view(m_buffer).substr(start, m_size - start)));
    std::ranges::replace(line, '\n', ' ');
    return line;
}

std::string TextBuilder::take()
{
    m_buffer.resize(m_atBreak && m_size > 0 ? m_size - 1 : m_size);
    return std::exchange(*this, {}).m_buffer;
}

std::string TextBuilder::oneLine(std::string_view utf8)
{
    TextBuilder builder;
    builder.append(utf8);
    return builder.take();
}

} // namespace cw
