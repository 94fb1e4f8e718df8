#pragma once

#include "parse/CharacterReferences.h"
#include "parse/TagFilter.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace cw {

/// The tokenizer of the HTML Standard, section 13.2.5, for readers that build no tree.
///
/// Tokens are views of the source, decoded only on request (decodeSource), so what nobody reads costs one scan.
/// Comments and doctypes are skipped. Time is linear in the input.
class HtmlTokenizer
{
public:
    enum class Token { Text, StartTag, EndTag, End };
    enum class Content { Escapable, Raw, Script, Plaintext, Cdata };

    struct Attribute {
        std::string_view name;
        std::string_view value;
    };

    explicit HtmlTokenizer(std::string_view html) : m_html(html) {}

    Token next();
    /// Passes over text and unwanted tags. Some of either may still come.
    void skipTowards(const TagFilter &wanted);

    /// The next token is the content of this element, up to its end tag. In the Standard, the tree builder decides
    /// this.
    void expect(Content content, std::string_view elementName);
    /// Inside SVG and MathML, CDATA sections are text.
    void setInForeignContent(bool inside) { m_inForeignContent = inside; }

    std::string_view text() const { return m_text; }
    SourceContext textContext() const { return m_textContext; }

    /// Names are in the letter case of the source.
    std::string_view tagName() const { return m_tagName; }
    bool isSelfClosing() const { return m_selfClosing; }
    std::span<const Attribute> attributes() const { return m_attributes; }
    /// The undecoded value of the first attribute with this name.
    std::optional<std::string_view> attribute(std::string_view name) const;
    /// The result may point into `storage`.
    std::optional<std::string_view> decodedAttribute(std::string_view name, std::string &storage) const;

    size_t position() const { return m_position; }

private:
    Token takeText(size_t end, SourceContext context);
    Token takeContent(Content content);
    bool takeTag(size_t nameStart);
    void skipDeclaration();
    bool isTagNameAt(size_t position, std::string_view name) const;
    size_t findEndTag() const;
    size_t findScriptEnd() const;
    size_t findCommentEnd(size_t from) const;

    std::string_view m_html;
    size_t m_position = 0;
    std::optional<Content> m_expected;
    std::string_view m_openElement;
    bool m_inForeignContent = false;

    std::string_view m_text;
    SourceContext m_textContext = SourceContext::Data;
    std::string_view m_tagName;
    std::vector<Attribute> m_attributes;
    bool m_selfClosing = false;
};

} // namespace cw
