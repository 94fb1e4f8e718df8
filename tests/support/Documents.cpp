#include "support/Documents.h"

#include "support/Files.h"

#include <QTemporaryDir>

#include <zip.h>

namespace cw::test {

namespace {

QByteArray streamOf(const QByteArray &entries, const QByteArray &content)
{
    return "<<" + entries + "/Length " + QByteArray::number(content.size()) + ">>\nstream\n" + content + "\nendstream";
}

/// The streams are the objects from 5 on, and the first is the page's content.
QByteArray pdfOf(const QByteArray &pageEntries, const QByteArrayList &streams)
{
    const QByteArrayList objects =
        QByteArrayList{"<</Type/Catalog/Pages 2 0 R>>", "<</Type/Pages/Kids[3 0 R]/Count 1>>",
                       "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 5 0 R" + pageEntries + ">>",
                       "<</Title(A title)/Author(An author)>>"} +
        streams;
    const QByteArray count = QByteArray::number(objects.size() + 1);
    QByteArray pdf = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + count + "\n0000000000 65535 f \n";
    for (int number = 1; const QByteArray &object : objects) {
        table += QByteArray::number(pdf.size()).rightJustified(10, '0') + " 00000 n \n";
        pdf += QByteArray::number(number++) + " 0 obj\n" + object + "\nendobj\n";
    }
    return pdf + table + "trailer\n<</Size " + count + "/Root 1 0 R/Info 4 0 R>>\nstartxref\n" +
           QByteArray::number(pdf.size()) + "\n%%EOF\n";
}

} // namespace

QByteArray zipOf(const ZipParts &parts)
{
    const QTemporaryDir folder;
    zip_t *const zip = zip_open(folder.filePath("file.zip").toUtf8(), ZIP_CREATE, nullptr);
    for (const auto &[name, bytes] : parts)
        zip_file_add(zip, name, zip_source_buffer(zip, bytes.data(), size_t(bytes.size()), 0), 0);
    zip_close(zip);
    return readFile(folder.filePath("file.zip"));
}

QByteArray pdfWith(const QByteArray &text, const QByteArray &link)
{
    return pdfOf("/Annots[<</Subtype/Link/Rect[70 690 200 720]/A<</S/URI/URI(" + link +
                     ")>>>>]/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>",
                 {streamOf("", "BT /F 12 Tf 14 TL 72 700 Td (" + text + ") Tj ET")});
}

QByteArray endlessPdf()
{
    constexpr int levels = 9;
    const auto uses = [](int level) {
        return "/Resources<</XObject<</X " + QByteArray::number(6 + level) + " 0 R>>>>";
    };
    QByteArrayList streams{streamOf("", "/X Do")};
    for (int level = 1; level <= levels; ++level)
        streams << streamOf("/Subtype/Form/BBox[0 0 9 9]" + uses(level), QByteArray("/X Do ").repeated(10));
    return pdfOf(uses(0), streams << streamOf("/Subtype/Form/BBox[0 0 9 9]", "q Q"));
}

QByteArray docxWith(const QByteArray &body, const QByteArray &link)
{
    return zipOf(
        {{"_rels/.rels", "<Relationships><Relationship Id='a' Type='x/officeDocument' Target='word/document.xml'/>"
                         "<Relationship Id='b' Type='x/core-properties' Target='/docProps/core.xml'/></Relationships>"},
         {"docProps/core.xml", "<core><title>A title</title><creator>An author</creator></core>"},
         {"word/_rels/document.xml.rels",
          "<Relationships><Relationship Id='a' Type='x/hyperlink' TargetMode='External' Target='" + link +
              "'/></Relationships>"},
         {"word/document.xml", "<w:document xmlns:w='w'>" + body + "</w:document>"}});
}

} // namespace cw::test
