#include "base/Tr.h"
#include "documents/Formats.h"

#include <QMap>

namespace cw {

namespace {

/// In the order of reading.
QStringList chaptersOf(Package &package, const QString &root)
{
    QMap<QString, QString> pagesById;
    QStringList chapters;
    package.readXml(root, [&](const QXmlStreamReader &xml) {
        if (!xml.isStartElement())
            return;
        if (xml.name() == u"item" && attributeOf(xml, "media-type").contains("ml"))
            pagesById[attributeOf(xml, "id")] = Package::resolve(root, attributeOf(xml, "href"));
        else if (xml.name() == u"itemref" && pagesById.contains(attributeOf(xml, "idref")))
            chapters << pagesById.take(attributeOf(xml, "idref"));
    });
    return chapters;
}

} // namespace

std::string readEpub(Package &package, DocumentBuilder &document)
{
    QString root;
    package.readXml("META-INF/container.xml", [&root](const QXmlStreamReader &xml) {
        if (xml.isStartElement() && xml.name() == u"rootfile" && root.isEmpty())
            root = attributeOf(xml, "full-path");
    });
    package.readMetadata(root, document);
    // Free books encrypt too, but only their fonts.
    QStringList encrypted;
    if (package.has("META-INF/encryption.xml")) {
        package.readXml("META-INF/encryption.xml", [&encrypted](const QXmlStreamReader &xml) {
            if (xml.isStartElement() && xml.name() == u"CipherReference")
                encrypted << Package::resolve({}, attributeOf(xml, "URI"));
        });
    }

    const Url inside = Url::parse("epub://book/").value_or(Url());
    for (const QString &part : chaptersOf(package, root)) {
        if (encrypted.contains(part))
            throw DocumentError{DocumentFault::Encrypted};
        const Page chapter = parsePage(package.read(part).toStdString(), {"application/xhtml+xml"}, inside,
                                       {.text = document.wantsText()});
        document.addChapter(chapter);
        LinkListReader links(chapter.links);
        while (const auto link = links.next()) {
            if (link->kind == LinkKind::Anchor && !link->url.starts_with("epub:"))
                document.addLink(toQString(link->url));
        }
    }
    return "application/epub+zip";
}

} // namespace cw
