#include "documents/DocumentBuilder.h"

#include "base/Ascii.h"

#include <QRegularExpression>

#include <utility>

namespace cw {

void DocumentBuilder::append(std::string_view utf8)
{
    constexpr size_t mostTextBytes = size_t(64) << 20;
    if (m_wantsText)
        m_text.append(utf8);
    if (m_text.size() > mostTextBytes)
        throw DocumentError{DocumentFault::TooLarge, "its text is longer than 64 MiB"};
}

void DocumentBuilder::append(QStringView text)
{
    if (m_wantsText)
        append(text.toUtf8().toStdString());
}

void DocumentBuilder::endParagraph()
{
    m_text.breakLine();
    if (const int level = std::exchange(m_headingLevel, 0); level > 0 && m_text.size() > m_paragraphStart)
        m_page.headings.append(1, Page::headingMark(level)).append(m_text.lineFrom(m_paragraphStart)).append(1, '\n');
    m_paragraphStart = m_text.size();
}

void DocumentBuilder::addChapter(const Page &chapter)
{
    for (std::string_view rest = chapter.text; !rest.empty(); endParagraph())
        append(ascii::takeUntil(rest, '\n'));
    m_page.headings += chapter.headings;
}

void DocumentBuilder::addLink(const QString &href)
{
    if (!href.isEmpty() && !href.startsWith('#'))
        m_links.add({href.toStdString()});
}

void DocumentBuilder::addLinksOfFields(const QString &codes)
{
    static const QRegularExpression hyperlink("HYPERLINK\\s+\"([^\"]+)\"");
    for (const QRegularExpressionMatch &match : hyperlink.globalMatch(codes))
        addLink(match.captured(1));
}

void DocumentBuilder::describe(std::string Page::*field, const QString &value)
{
    constexpr qsizetype longest = 4096;
    if ((m_page.*field).empty())
        m_page.*field = TextBuilder::oneLine(value.left(longest).toStdString());
}

void DocumentBuilder::setDate(const QDateTime &date)
{
    if (!m_page.date && date.isValid())
        m_page.date = WallTime(Milliseconds(date.toMSecsSinceEpoch()));
}

Page DocumentBuilder::take()
{
    endParagraph();
    m_page.text = m_text.take();
    m_page.links = m_links.take();
    return std::move(m_page);
}

} // namespace cw
