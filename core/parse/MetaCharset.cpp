#include "parse/MetaCharset.h"

#include "base/Ascii.h"
#include "parse/ContentType.h"
#include "parse/HtmlElements.h"

namespace cw {

namespace {

std::optional<Charset> charsetOfMeta(const HtmlTokenizer &tag)
{
    if (const auto label = tag.attribute("charset"))
        return Charset::fromLabel(*label);
    if (ascii::equalsIgnoringCase(tag.attribute("http-equiv").value_or(""), "content-type"))
        return charsetParameter(tag.attribute("content").value_or(""));
    return std::nullopt;
}

/// A declaration that could be read as ASCII is not in UTF-16, whatever it says.
std::optional<Charset> asAsciiCompatible(std::optional<Charset> charset)
{
    return charset && charset->isUtf16() ? Charset() : charset;
}

} // namespace

std::optional<Charset> findMetaCharset(std::string_view bytes)
{
    constexpr size_t prescanSize = 1024;
    using Token = HtmlTokenizer::Token;
    HtmlTokenizer tokenizer(bytes);
    bool inBody = false;
    for (Token token = tokenizer.next(); token != Token::End; token = tokenizer.next()) {
        if (token != Token::StartTag)
            continue;
        const Element &element = elementNamed(tokenizer.tagName());
        if (element.role == ElementRole::Meta) {
            if (const auto charset = charsetOfMeta(tokenizer))
                return asAsciiCompatible(charset);
        }
        inBody |= element.role == ElementRole::Body;
        if (inBody && tokenizer.position() > prescanSize)
            break;
        // Like a browser's prescan, the first bytes are read without regard to scripts.
        if (element.content && tokenizer.position() > prescanSize)
            tokenizer.expect(*element.content, tokenizer.tagName());
    }
    return std::nullopt;
}

std::optional<Charset> findXmlCharset(std::string_view bytes)
{
    if (!bytes.starts_with("<?xml"))
        return std::nullopt;
    // Without its question mark, the declaration reads as a tag.
    const std::string tag = "<" + std::string(bytes.substr(2, bytes.find('>')));
    HtmlTokenizer tokenizer(tag);
    tokenizer.next();
    return asAsciiCompatible(Charset::fromLabel(tokenizer.attribute("encoding").value_or("")));
}

} // namespace cw
