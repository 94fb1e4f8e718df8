#include "documents/Formats.h"

namespace cw {

std::string readOpenDocument(Package &package, DocumentBuilder &document)
{
    if (package.has("META-INF/manifest.xml") && package.read("META-INF/manifest.xml").contains("encryption-data"))
        throw DocumentError{DocumentFault::Encrypted};
    package.readMetadata("meta.xml", document);
    int openParagraphs = 0;
    package.readXml("content.xml", [&](QXmlStreamReader &xml) {
        const QStringView name = xml.name();
        if (xml.isCharacters() && openParagraphs > 0) {
            document.append(xml.text());
        } else if (name == u"p" || name == u"h") {
            openParagraphs += xml.isStartElement() ? 1 : -1;
            document.endParagraph();
            if (xml.isStartElement() && name == u"h")
                document.markHeading(attributeOf(xml, "outline-level").toInt());
        } else if (name == u"s" || name == u"tab" || name == u"line-break" || name == u"note-citation" ||
                   name == u"desc") {
            document.append(" ");
        } else if (xml.isStartElement() && (name == u"tracked-changes" || name == u"creator" ||
                                            name == u"binary-data" || xml.qualifiedName() == u"dc:date")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement() && name == u"a") {
            // A relative link takes the file for a folder.
            const QString href = attributeOf(xml, "href");
            document.addLink(href.startsWith("../") ? href.mid(3) : href);
        }
    });
    return ContentType::parse(package.read("mimetype").toStdString()).mediaType;
}

} // namespace cw
