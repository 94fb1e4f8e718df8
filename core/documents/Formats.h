#pragma once

#include "documents/Package.h"

namespace cw {

// Each returns the file's media type, and throws DocumentError if it cannot be read.

std::string readPdf(std::string_view bytes, DocumentBuilder &document);
std::string readRtf(std::string_view bytes, DocumentBuilder &document);
/// DOCX, XLSX and PPTX.
std::string readOfficeOpenXml(Package &package, DocumentBuilder &document);
std::string readOpenDocument(Package &package, DocumentBuilder &document);
std::string readEpub(Package &package, DocumentBuilder &document);

/// Of any of these formats, told by its content. Only the helper process may call it.
DocumentReading readDocument(const DocumentRequest &request);

} // namespace cw
