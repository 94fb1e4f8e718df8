#include "parse/Page.h"

#include "base/Ascii.h"
#include "parse/HtmlExtractor.h"
#include "parse/LinkCollector.h"
#include "parse/MetaCharset.h"
#include "text/TextBuilder.h"

namespace cw {

namespace {

/// Without the punctuation of the sentence around it.
std::string_view addressAt(std::string_view text)
{
    constexpr ascii::ByteSet ends = ascii::controls.with(" <>\"`|\\{}");
    constexpr ascii::ByteSet punctuation(".,;:!?'*_");
    size_t size = 0;
    for (int depth = 0; size < text.size() && !ends.has(text[size]); ++size) {
        depth += (text[size] == '(' || text[size] == '[') - (text[size] == ')' || text[size] == ']');
        if (depth < 0)
            break;
    }
    return ascii::trimmed(text.substr(0, size), punctuation);
}

Page parsePlainText(std::string_view text, const Url &url, const ParseOptions &options)
{
    LinkCollector links(url, Charset());
    for (size_t at = text.find("http"); at != std::string_view::npos; at = text.find("http", at + 1)) {
        if (const std::string_view rest = text.substr(at);
            rest.starts_with("http://") || rest.starts_with("https://")) {
            const std::string_view address = addressAt(rest);
            links.add({address});
            at += address.size() - 1;
        }
    }
    TextBuilder builder;
    while (options.text && !text.empty()) {
        builder.append(ascii::takeUntil(text, '\n'));
        builder.breakLine();
    }
    return {.text = builder.take(), .links = links.take()};
}

} // namespace

Format formatOf(const ContentType &type, std::string_view body)
{
    const Format declared = beginsAsDocument(body) ? Format::Document : type.format();
    if (declared != Format::Undeclared)
        return declared;
    Charset::takeByteOrderMark(body);
    return ascii::trimmed(body).starts_with('<') ? Format::Html : Format::Unsupported;
}

DecodedPage decodePage(std::string_view body, const ContentType &type, std::string &storage)
{
    const Format format = formatOf(type, body);
    std::optional<Charset> declared = Charset::takeByteOrderMark(body);
    if (!declared)
        declared = type.charset;
    if (!declared && format == Format::Xhtml)
        declared = findXmlCharset(body);
    if (!declared && format != Format::PlainText)
        declared = findMetaCharset(body);

    if (!declared)
        declared = Charset::detect(body);

    const Charset charset = declared.value_or(Charset());
    return {charset.decode(body, storage), charset};
}

Page parsePage(std::string_view body, const ContentType &type, const Url &url, const ParseOptions &options)
{
    const Format format = formatOf(type, body);
    std::string storage;
    const auto [source, charset] = decodePage(body, type, storage);
    Page page = format == Format::PlainText ? parsePlainText(source, url, options)
                                            : extractHtml({source, url, charset, format == Format::Xhtml}, options);
    page.charset = charset;
    return page;
}

bool isEmptyWithoutScripts(const Page &page, std::string_view body, const ContentType &type, const Url &url)
{
    constexpr int mostAnchors = 2;
    constexpr size_t longestText = 100;
    if (page.text.size() >= longestText || formatOf(type, body) == Format::PlainText)
        return false;
    int anchors = 0;
    LinkListReader links(page.links);
    while (const auto link = links.next()) {
        anchors += link->kind == LinkKind::Anchor;
        if (anchors > mostAnchors || link->kind == LinkKind::Refresh || link->kind == LinkKind::Frame)
            return false;
    }
    // The options that gave `page` may have left text out.
    return (body.contains("<script") || body.contains("<SCRIPT")) &&
           parsePage(body, type, url, {}).text.size() < longestText;
}

} // namespace cw
