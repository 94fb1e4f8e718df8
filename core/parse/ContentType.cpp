#include "parse/ContentType.h"

#include "base/Ascii.h"

namespace cw {

namespace {
constexpr ascii::ByteSet mediaTypeBytes = ascii::alphanumerics.with("/+-._");
constexpr ascii::ByteSet labelEnd = ascii::whitespace.with(";,");
constexpr std::string_view documentTypes[] = {"application/pdf",
                                              "application/epub+zip",
                                              "application/rtf",
                                              "text/rtf",
                                              "application/vnd.openxmlformats-officedocument.",
                                              "application/vnd.oasis.opendocument.text",
                                              "application/vnd.oasis.opendocument.spreadsheet",
                                              "application/vnd.oasis.opendocument.presentation",
                                              "application/vnd.oasis.opendocument.graphics"};
constexpr std::string_view firstPartsOfDocuments[] = {
    "mimetype", "[Content_Types].xml", "_rels/", "docProps/", "customXml/", "word/", "xl/", "ppt/"};
} // namespace

ContentType ContentType::parse(std::string_view header)
{
    header = ascii::trimmed(header);
    const std::string_view type = header.substr(0, mediaTypeBytes.skip(header));
    return {!type.contains('/') ? std::string() : ascii::lowered(type), charsetParameter(header)};
}

Format ContentType::format() const
{
    if (mediaType == "text/html")
        return Format::Html;
    if (mediaType == "application/xhtml+xml")
        return Format::Xhtml;
    if (mediaType == "text/plain" || mediaType == "text/markdown")
        return Format::PlainText;
    if (std::ranges::any_of(documentTypes, [this](std::string_view start) { return mediaType.starts_with(start); }))
        return Format::Document;
    return mediaType.empty() ? Format::Undeclared : Format::Unsupported;
}

bool isMedia(std::string_view mediaType)
{
    return mediaType.starts_with("image/") || mediaType.starts_with("audio/") || mediaType.starts_with("video/");
}

bool beginsAsDocument(std::string_view body)
{
    constexpr size_t firstNameInZip = 30;
    if (!body.starts_with("PK\3\4") || body.size() < firstNameInZip)
        return body.starts_with("%PDF-") || body.starts_with("{\\rtf1");
    return std::ranges::any_of(firstPartsOfDocuments, [name = body.substr(firstNameInZip)](std::string_view start) {
        return name.starts_with(start);
    });
}

// HTML Standard, section 2.5.7.
std::optional<Charset> charsetParameter(std::string_view text)
{
    constexpr std::string_view key = "charset";
    const std::string lower = ascii::lowered(text);
    for (size_t at = lower.find(key); at != std::string::npos; at = lower.find(key, at + 1)) {
        std::string_view rest = ascii::trimmed(text.substr(at + key.size()));
        if (!rest.starts_with('='))
            continue;
        rest = ascii::trimmed(rest.substr(1));
        if (!rest.starts_with('"') && !rest.starts_with('\''))
            return Charset::fromLabel(rest.substr(0, labelEnd.find(rest)));
        const size_t closingQuote = rest.find(rest.front(), 1);
        return closingQuote == std::string_view::npos ? std::nullopt
                                                      : Charset::fromLabel(rest.substr(1, closingQuote - 1));
    }
    return std::nullopt;
}

} // namespace cw
