#include "documents/Formats.h"

namespace cw {

namespace {

using namespace std::string_view_literals;

std::string readAny(std::string_view bytes, DocumentBuilder &document)
{
    if (bytes.starts_with("{\\rtf"))
        return readRtf(bytes, document);
    if (!bytes.starts_with("PK")) {
        if (bytes.substr(0, 1024).contains("%PDF-"))
            return readPdf(bytes, document);
        // Office wraps a file with a password in its older container.
        if (bytes.starts_with("\xd0\xcf\x11\xe0") && bytes.contains("E\0n\0c\0r\0y\0p\0t\0e\0d\0P"sv))
            throw DocumentError{DocumentFault::Encrypted};
        throw DocumentError{DocumentFault::Foreign};
    }
    Package package(bytes);
    if (package.has("_rels/.rels"))
        return readOfficeOpenXml(package, document);
    if (package.has("META-INF/container.xml"))
        return readEpub(package, document);
    if (package.has("content.xml") && package.has("mimetype"))
        return readOpenDocument(package, document);
    throw DocumentError{DocumentFault::Foreign};
}

} // namespace

DocumentReading readDocument(const DocumentRequest &request)
{
    try {
        DocumentBuilder document(Url::parse(request.url).value_or(Url()), request.wantsText);
        std::string mediaType = readAny(request.body, document);
        return {.mediaType = std::move(mediaType), .page = document.take()};
    } catch (const DocumentError &error) {
        return {error.fault, error.detail};
    } catch (const std::bad_alloc &) {
        return {DocumentFault::TooLarge, "reading it takes too much memory"};
    }
}

} // namespace cw
