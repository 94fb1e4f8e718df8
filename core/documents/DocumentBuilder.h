#pragma once

#include "parse/DocumentReading.h"
#include "parse/LinkCollector.h"
#include "text/TextBuilder.h"

#include <QDateTime>

namespace cw {

/// Ends the reading of a document.
struct DocumentError {
    DocumentFault fault;
    std::string detail;
};

/// Collects what a reader finds. Throws DocumentError when the text passes its limit.
class DocumentBuilder
{
public:
    DocumentBuilder(const Url &url, bool wantsText) : m_wantsText(wantsText), m_links(url, Charset()) {}

    bool wantsText() const { return m_wantsText; }
    void append(std::string_view utf8);
    void append(QStringView text);
    /// The present paragraph is a heading.
    void markHeading(int level) { m_headingLevel = std::clamp(level, 1, 6); }
    void endParagraph();
    void addChapter(const Page &chapter);
    void addLink(const QString &href);
    /// From Word's field codes.
    void addLinksOfFields(const QString &codes);

    /// For each of these, the first value that is not empty counts.
    void describe(std::string Page::*field, const QString &value);
    void setDate(const QDateTime &date);

    Page take();

private:
    const bool m_wantsText;
    Page m_page;
    TextBuilder m_text;
    LinkCollector m_links;
    size_t m_paragraphStart = 0;
    int m_headingLevel = 0;
};

} // namespace cw
