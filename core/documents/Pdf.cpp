#include "documents/Formats.h"

#include <poppler-qt6.h>

namespace cw {

namespace {

QString withoutLigatures(QString text)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (const QChar character = text.at(i); character >= u'ﬀ' && character <= u'ﬆ')
            text.replace(i, 1, QString(character).normalized(QString::NormalizationForm_KC));
    }
    return text;
}

/// The word list is Poppler's one way to the order of reading.
void readText(const Poppler::Page &page, DocumentBuilder &document)
{
    QString line;
    const auto words = page.textList();
    for (size_t i = 0; i < words.size(); ++i) {
        line += words[i]->text();
        if (words[i]->nextWord()) {
            line += words[i]->hasSpaceAfter() ? " " : "";
        } else if (line.size() > 1 && line.back() == u'-' && line[line.size() - 2].isLower() && i + 1 < words.size() &&
                   words[i + 1]->text().left(1).isLower()) {
            line.chop(1);
        } else {
            document.append(withoutLigatures(std::exchange(line, {})));
            document.endParagraph();
        }
    }
}

} // namespace

std::string readPdf(std::string_view bytes, DocumentBuilder &document)
{
    // Poppler would repair such a file, and give part of its text as if that were all.
    const size_t trailer = bytes.rfind("startxref");
    if (trailer == std::string_view::npos || bytes.find(" 0 obj", trailer) != std::string_view::npos)
        throw DocumentError{DocumentFault::Truncated};
    const auto pdf = Poppler::Document::loadFromData(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())));
    if (pdf && pdf->isLocked())
        throw DocumentError{DocumentFault::Encrypted};
    if (!pdf || pdf->numPages() == 0)
        throw DocumentError{DocumentFault::Damaged, "no page can be found"};

    document.describe(&Page::title, pdf->title());
    document.describe(&Page::description, pdf->subject());
    document.describe(&Page::author, pdf->author());
    document.describe(&Page::keywords, pdf->keywords());
    document.setDate(pdf->modificationDate());
    document.setDate(pdf->creationDate());
    for (int number = 0; number < pdf->numPages(); ++number) {
        const auto page = pdf->page(number);
        if (!page)
            throw DocumentError{DocumentFault::Damaged, "page " + std::to_string(number + 1) + " is missing"};
        if (document.wantsText())
            readText(*page, document);
        for (const auto &link : page->links()) {
            if (link->linkType() == Poppler::Link::Browse)
                document.addLink(static_cast<const Poppler::LinkBrowse &>(*link).url());
        }
    }
    return "application/pdf";
}

} // namespace cw
