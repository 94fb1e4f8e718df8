#include "text/WordSplitter.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

namespace cw {

namespace {

block::Matches isAlphanumeric(block::Bytes bytes)
{
    return block::isBetween(bytes | 0x20, 'a', 'z') | block::isBetween(bytes, '0', '9');
}

block::Matches mayStartWord(block::Bytes bytes)
{
    return isAlphanumeric(bytes) | (bytes >= 0x80);
}

enum class Role { Separator, Letter, Unspaced, Attached };

struct Character {
    Role role;
    size_t end;
};

Role roleOf(UChar32 codePoint)
{
    constexpr UChar32 zeroWidthSpace = 0x200b;
    constexpr UChar32 firstThai = 0x0e00;
    constexpr UChar32 prolongedSound = 0x30fc;
    constexpr UChar32 halfWidthProlongedSound = 0xff70;
    constexpr UChar32 halfWidthVoiced = 0xff9e;

    if (codePoint < 0 || codePoint == zeroWidthSpace)
        return Role::Separator;
    const uint32_t category = U_GET_GC_MASK(codePoint);
    if ((category & (U_GC_M_MASK | U_GC_CF_MASK)) || codePoint == halfWidthVoiced || codePoint == halfWidthVoiced + 1)
        return Role::Attached;
    if (!(category & (U_GC_L_MASK | U_GC_N_MASK)))
        return Role::Separator;
    if (codePoint < firstThai)
        return Role::Letter;
    UErrorCode status = U_ZERO_ERROR;
    switch (uscript_getScript(codePoint, &status)) {
    case USCRIPT_HAN:
    case USCRIPT_HIRAGANA:
    case USCRIPT_KATAKANA:
    case USCRIPT_HANGUL:
    case USCRIPT_THAI:
    case USCRIPT_LAO:
    case USCRIPT_KHMER:
    case USCRIPT_MYANMAR: return Role::Unspaced;
    default: return codePoint == prolongedSound || codePoint == halfWidthProlongedSound ? Role::Unspaced : Role::Letter;
    }
}

Character codePointAt(std::string_view text, size_t position)
{
    if (position >= text.size())
        return {Role::Separator, position};
    UChar32 codePoint = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): in ICU's macro.
    U8_NEXT(text.data(), position, text.size(), codePoint);
    return {roleOf(codePoint), position};
}

bool continuesWord(const Character &character)
{
    return character.role == Role::Letter || character.role == Role::Attached;
}

/// A code point together with the marks that follow it.
Character characterAt(std::string_view text, size_t position)
{
    Character character = codePointAt(text, position);
    while (character.role != Role::Separator) {
        const Character following = codePointAt(text, character.end);
        if (following.role != Role::Attached)
            break;
        character.end = following.end;
    }
    return character;
}

} // namespace

bool WordSplitter::next()
{
    const std::string_view text = m_text;
    while (true) {
        const size_t start = block::find<mayStartWord>(text, m_position);
        if (start == text.size())
            return false;
        size_t end = start;
        for (size_t taken = block::size; taken == block::size; end += taken) {
            const block::Bytes bytes = block::at(text, end);
            // Digits already have the bit that makes a letter lower-case.
            const block::Bytes lowered = bytes | 0x20;
            std::memcpy(m_lowered + std::min(end - start, longestWord), &lowered, block::size);
            taken = size_t(std::countr_one(block::bitsOf(isAlphanumeric(bytes))));
        }

        m_overlapsPrevious = start < m_end;
        m_endsRun = false;
        m_start = start;
        if (end < text.size() && !ascii::isAscii(text[end]) &&
            (end == start || continuesWord(codePointAt(text, end)))) {
            if (takeUnicodeWord())
                return true;
            continue;
        }
        m_position = m_end = end;
        if (end - start > longestWord)
            foldWord();
        else
            m_word = {m_lowered, end - start};
        return true;
    }
}

bool WordSplitter::takeUnicodeWord()
{
    const Character first = characterAt(m_text, m_start);
    m_position = m_end = first.end;
    if (first.role == Role::Unspaced) {
        const Character second = characterAt(m_text, first.end);
        m_endsRun = second.role != Role::Unspaced;
        if (!m_endsRun)
            m_end = second.end;
    } else if (first.role == Role::Letter) {
        for (auto more = codePointAt(m_text, m_end); continuesWord(more); more = codePointAt(m_text, m_end))
            m_position = m_end = more.end;
    } else {
        return false;
    }
    foldWord();
    return !m_word.empty();
}

void WordSplitter::foldWord()
{
    UErrorCode status = U_ZERO_ERROR;
    static const auto *const decomposer = icu::Normalizer2::getInstance(nullptr, "nfkc_cf", UNORM2_DECOMPOSE, status);
    const auto decomposed = decomposer->normalize(
        icu::UnicodeString::fromUTF8(m_text.substr(m_start, std::min(m_end - m_start, longestWord))), status);

    // Only the general accents go. In other blocks, marks are vowels or tell words apart.
    icu::UnicodeString plain;
    for (int32_t i = 0; i < decomposed.length(); ++i) {
        if (const char16_t unit = decomposed[i]; unit < 0x0300 || unit > 0x036f)
            plain.append(unit);
    }
    m_folded.clear();
    m_word = plain.toUTF8String(m_folded);
}

} // namespace cw
