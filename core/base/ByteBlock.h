#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/// Looks at sixteen bytes at once. A loop over single bytes ends on a branch that cannot be predicted, and for the
/// short pieces of a page a call of memchr() costs more than the search.
namespace cw::block {

static_assert(std::endian::native == std::endian::little);

inline constexpr size_t size = 16;
using Bytes = unsigned char __attribute__((vector_size(size)));
/// What a comparison of Bytes gives: all bits of a byte, or none.
using Matches = decltype(Bytes() == Bytes());

/// What lies past the end of the text reads as NUL.
[[gnu::always_inline]] inline Bytes at(std::string_view text, size_t position)
{
    const char *const first = text.data() + position;
    const size_t left = text.size() - position;
    if (left >= size) [[likely]] {
        Bytes bytes;
        std::memcpy(&bytes, first, size);
        return bytes;
    }
    // Two loads that may overlap, put together in registers: a copy into memory would stall the load that follows it.
    const auto load = [first](size_t from, size_t count) {
        uint64_t word = 0;
        std::memcpy(&word, first + from, count);
        return word;
    };
    using Words = uint64_t __attribute__((vector_size(size)));
    if (left > 8)
        return Bytes(Words{load(0, 8), load(left - 8, 8) >> 8 * (size - left)});
    if (left >= 4)
        return Bytes(Words{load(0, 4) | load(left - 4, 4) << 8 * (left - 4)});
    return Bytes(
        Words{left == 0 ? 0 : load(0, 1) | load(left / 2, 1) << 8 * (left / 2) | load(left - 1, 1) << 8 * (left - 1)});
}

/// One bit for each byte, the first lowest.
inline unsigned bitsOf(Matches matches)
{
#ifdef __SSE2__
    return unsigned(_mm_movemask_epi8(__m128i(matches)));
#else
    unsigned bits = 0;
    for (size_t index = 0; index < size; ++index)
        bits |= unsigned(matches[index] & 1) << index;
    return bits;
#endif
}

template <unsigned char... members>
Matches isOneOf(Bytes bytes)
{
    return ((bytes == members) | ...);
}

inline Matches isBetween(Bytes bytes, unsigned char first, unsigned char last)
{
    return Bytes(bytes - first) <= static_cast<unsigned char>(last - first);
}

/// One bit for each of the next `blocks` times sixteen bytes, all of which must be there.
template <Matches (*match)(Bytes), size_t blocks>
[[gnu::always_inline]] inline uint64_t bitsAt(const char *first)
{
    static_assert(blocks * size <= 64);
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t from = 0; from < blocks * size; from += size)
        bits |= uint64_t(bitsOf(match(at({first + from, size}, 0)))) << from;
    return bits;
}

/// The position of the first match at or after `from`, or the text's size. If NUL matches, the end of the text does.
template <Matches (*match)(Bytes)>
[[gnu::always_inline]] inline size_t find(std::string_view text, size_t from = 0)
{
    for (; from < text.size(); from += size) {
        if (const unsigned bits = bitsOf(match(at(text, from))))
            return from + unsigned(std::countr_zero(bits));
    }
    return text.size();
}

template <unsigned char... members>
[[gnu::always_inline]] inline size_t findOneOf(std::string_view text, size_t from = 0)
{
    return find<isOneOf<members...>>(text, from);
}

} // namespace cw::block
