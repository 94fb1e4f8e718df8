#include "parse/HtmlTokenizer.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"

#include <utility>

namespace cw {

namespace {

constexpr ascii::ByteSet tagNameEnd = ascii::whitespace.with("/>");
constexpr ascii::ByteSet attributeNameEnd = tagNameEnd.with("=");
constexpr ascii::ByteSet unquotedValueEnd = ascii::whitespace.with(">");
constexpr ascii::ByteSet scriptMarkers("<>");
constexpr ascii::ByteSet beforeValue = ascii::whitespace.with("=");
constexpr size_t window = 64;

block::Matches mayEndTagName(block::Bytes bytes)
{
    return (bytes <= ' ') | block::isOneOf<'/', '>'>(bytes);
}

/// Whether the '<' surely opens an unwanted tag that holds no other '<'. It reads up to two windows, and has no
/// branch, because none could be predicted.
[[gnu::always_inline]] inline bool mayPassOver(const char *tag, const TagFilter &wanted)
{
    const bool closes = tag[1] == '/';
    const char *const name = tag + 1 + closes;
    const size_t nameSize = std::countr_zero(block::bitsAt<mayEndTagName, 1>(name) | 1U << TagFilter::longestName);
    const int end = std::countr_zero(block::bitsAt<block::isOneOf<'>', '<', '\''>, 4>(name) & ~uint64_t(1));
    // A '>' can only be inside a value if the last quote before it has opened one.
    const int isOutsideValue =
        int(size_t(end) == nameSize) | (int(name[end - 1] == '"') & int(!beforeValue.has(name[end - 2])));
    return int(name[end] == '>') & isOutsideValue & int(!wanted.mayHave(closes, *name, nameSize));
}

} // namespace

HtmlTokenizer::Token HtmlTokenizer::next()
{
    while (m_position < m_html.size()) {
        if (m_expected) {
            const Content expected = *m_expected;
            m_expected.reset();
            return takeContent(expected);
        }
        const size_t left = m_html.size() - m_position;
        const char *const here = m_html.data() + m_position;
        if (left >= 2 && here[0] == '<') {
            const bool closes = here[1] == '/' && left > 2;
            if (ascii::letters.has(here[1]))
                return takeTag(m_position + 1) ? Token::StartTag : Token::End;
            if (closes && ascii::letters.has(here[2]))
                return takeTag(m_position + 2) ? Token::EndTag : Token::End;
            if (closes || here[1] == '!' || here[1] == '?') {
                skipDeclaration();
                continue;
            }
        }
        return takeText(block::findOneOf<'<'>(m_html, m_position + 1), SourceContext::Data);
    }
    return Token::End;
}

void HtmlTokenizer::skipTowards(const TagFilter &wanted)
{
    size_t from = m_position;
    for (; !m_expected && from + 3 * window <= m_html.size(); from += window) {
        const char *const first = m_html.data() + from;
        for (uint64_t tags = block::bitsAt<block::isOneOf<'<'>, 4>(first); tags != 0; tags &= tags - 1) {
            if (const int offset = std::countr_zero(tags); !mayPassOver(first + offset, wanted)) {
                m_position = from + size_t(offset);
                return;
            }
        }
    }
    m_position = from;
}

void HtmlTokenizer::expect(Content content, std::string_view elementName)
{
    m_expected = content;
    m_openElement = elementName;
}

std::optional<std::string_view> HtmlTokenizer::attribute(std::string_view name) const
{
    for (const Attribute &candidate : m_attributes) {
        if (ascii::equalsIgnoringCase(candidate.name, name))
            return candidate.value;
    }
    return std::nullopt;
}

std::optional<std::string_view> HtmlTokenizer::decodedAttribute(std::string_view name, std::string &storage) const
{
    const auto value = attribute(name);
    return value ? std::optional(decodeSource(*value, SourceContext::Attribute, storage)) : std::nullopt;
}

HtmlTokenizer::Token HtmlTokenizer::takeText(size_t end, SourceContext context)
{
    m_text = m_html.substr(m_position, end - m_position);
    m_textContext = context;
    m_position += m_text.size();
    return Token::Text;
}

HtmlTokenizer::Token HtmlTokenizer::takeContent(Content content)
{
    switch (content) {
    case Content::Escapable: return takeText(findEndTag(), SourceContext::Escapable);
    case Content::Raw: return takeText(findEndTag(), SourceContext::Raw);
    case Content::Script: return takeText(findScriptEnd(), SourceContext::Raw);
    case Content::Plaintext: return takeText(npos, SourceContext::Raw);
    case Content::Cdata: break;
    }
    constexpr std::string_view sectionEnd = "]]>";
    takeText(m_html.find(sectionEnd, m_position), SourceContext::Cdata);
    m_position = std::min(m_position + sectionEnd.size(), m_html.size());
    return Token::Text;
}

/// False if the input ends inside the tag, which is then dropped.
bool HtmlTokenizer::takeTag(size_t nameStart)
{
    const std::string_view html = m_html;
    const auto between = [html](size_t from, size_t to) { return std::string_view(html.data() + from, to - from); };
    size_t at = tagNameEnd.find(html, nameStart + 1);
    m_tagName = between(nameStart, at);
    m_attributes.clear();
    m_selfClosing = false;
    m_position = html.size();

    while ((at = ascii::whitespace.skip(html, at)) < html.size()) {
        if (html[at] == '>') {
            m_position = at + 1;
            return true;
        }
        if (html[at] == '/') {
            ++at;
            m_selfClosing = at < html.size() && html[at] == '>';
            continue;
        }
        const size_t nameEnd = attributeNameEnd.find(html, at + 1);
        Attribute &current = m_attributes.emplace_back(Attribute{between(at, nameEnd), {}});
        at = ascii::whitespace.skip(html, nameEnd);
        if (at == html.size() || html[at] != '=')
            continue;
        at = ascii::whitespace.skip(html, at + 1);
        if (at < html.size() && (html[at] == '"' || html[at] == '\'')) {
            const size_t closingQuote =
                html[at] == '"' ? block::findOneOf<'"'>(html, at + 1) : block::findOneOf<'\''>(html, at + 1);
            if (closingQuote == html.size())
                return false;
            current.value = between(at + 1, closingQuote);
            at = closingQuote + 1;
        } else {
            const size_t valueEnd = unquotedValueEnd.find(html, at);
            current.value = between(std::exchange(at, valueEnd), valueEnd);
        }
    }
    return false;
}

void HtmlTokenizer::skipDeclaration()
{
    constexpr std::string_view commentStart = "<!--";
    constexpr std::string_view cdataStart = "<![CDATA[";
    const std::string_view rest = m_html.substr(m_position);
    if (m_inForeignContent && rest.starts_with(cdataStart)) {
        m_position += cdataStart.size();
        m_expected = Content::Cdata;
        return;
    }
    // A doctype ends at the first '>', even inside quotes, just as a bogus comment does.
    const size_t end = rest.starts_with(commentStart) ? findCommentEnd(m_position + commentStart.size())
                                                      : m_html.find('>', m_position);
    m_position = end == npos ? m_html.size() : end + 1;
}

size_t HtmlTokenizer::findCommentEnd(size_t from) const
{
    for (size_t end = m_html.find('>', from); end != npos; end = m_html.find('>', end + 1)) {
        const std::string_view inside = m_html.substr(from, end - from);
        if (inside.empty() || inside == "-" || inside.ends_with("--") || inside.ends_with("--!"))
            return end;
    }
    return npos;
}

bool HtmlTokenizer::isTagNameAt(size_t position, std::string_view name) const
{
    const size_t end = position + name.size();
    return !name.empty() && end < m_html.size() && tagNameEnd.has(m_html[end]) &&
           ascii::equalsIgnoringCase(m_html.substr(position, name.size()), name);
}

size_t HtmlTokenizer::findEndTag() const
{
    size_t at = m_html.find("</", m_position);
    while (at != npos && !isTagNameAt(at + 2, m_openElement))
        at = m_html.find("</", at + 2);
    return at;
}

/// Between "<!--" and "-->", a script may open and close another script without ending.
size_t HtmlTokenizer::findScriptEnd() const
{
    enum class State { Plain, Escaped, DoubleEscaped } state = State::Plain;
    for (size_t at = m_position;; ++at) {
        at = state == State::Plain ? m_html.find('<', at) : scriptMarkers.find(m_html, at);
        if (at >= m_html.size())
            return npos;
        const std::string_view rest = m_html.substr(at);
        if (rest.front() == '>') {
            if (m_html.substr(at - 2, 2) == "--")
                state = State::Plain;
        } else if (rest.starts_with("</")) {
            if (state != State::DoubleEscaped && isTagNameAt(at + 2, m_openElement))
                return at;
            if (state == State::DoubleEscaped && isTagNameAt(at + 2, "script"))
                state = State::Escaped;
        } else if (state == State::Plain && rest.starts_with("<!--")) {
            state = State::Escaped;
        } else if (state == State::Escaped && isTagNameAt(at + 1, "script")) {
            state = State::DoubleEscaped;
        }
    }
}

} // namespace cw
