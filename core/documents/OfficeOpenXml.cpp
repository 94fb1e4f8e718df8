#include "documents/Formats.h"

#include <QMap>
#include <QSet>

namespace cw {

namespace {

struct Relation {
    /// The last word of its type, which the strict and the transitional format share.
    QString type;
    /// A part, or a hyperlink's address.
    QString target;
};

using Relations = QMap<QString, Relation>;

/// The three formats share their elements for text, so one walk reads them all.
class OpenXmlReader
{
public:
    OpenXmlReader(Package &package, DocumentBuilder &document) : m_package(package), m_document(document) {}

    std::string read()
    {
        for (const Relation &relation : relationsOf({})) {
            if (relation.type == "core-properties")
                m_package.readMetadata(relation.target, m_document);
            else if (relation.type == "officeDocument")
                readPart(relation.target);
        }
        if (m_kind.empty())
            throw DocumentError{DocumentFault::Foreign};
        return "application/vnd.openxmlformats-officedocument." + m_kind;
    }

private:
    Relations relationsOf(const QString &part)
    {
        const qsizetype name = part.lastIndexOf('/') + 1;
        const QString file = part.left(name) + "_rels/" + part.mid(name) + ".rels";
        Relations relations;
        if (!m_package.has(file))
            return relations;
        m_package.readXml(file, [&](const QXmlStreamReader &xml) {
            if (!xml.isStartElement() || xml.name() != u"Relationship")
                return;
            const QString type = attributeOf(xml, "Type").section('/', -1);
            const QString target = attributeOf(xml, "Target");
            if ((type == "hyperlink") == (attributeOf(xml, "TargetMode") == "External"))
                relations[attributeOf(xml, "Id")] = {type,
                                                     type == "hyperlink" ? target : Package::resolve(part, target)};
        });
        return relations;
    }

    void readPart(const QString &part)
    {
        static const QStringList withText{"header",   "footer",     "footnotes",   "endnotes",
                                          "comments", "notesSlide", "diagramData", "drawing"};
        if (part.isEmpty() || m_readParts.contains(part))
            return;
        m_readParts << part;
        const Relations relations = relationsOf(part);
        for (const Relation &relation : relations) {
            if (relation.type == "sharedStrings" && m_document.wantsText())
                readSharedStrings(relation.target);
        }
        m_package.readXml(part, [&](QXmlStreamReader &xml) {
            if (xml.isStartElement())
                open(xml, relations);
            else if (xml.isEndElement() && (xml.name() == u"p" || xml.name() == u"row"))
                endParagraph();
        });
        for (const Relation &relation : relations) {
            if (relation.type == "hyperlink")
                m_document.addLink(relation.target);
            else if (withText.contains(relation.type) && m_package.has(relation.target))
                readPart(relation.target);
        }
    }

    void readSharedStrings(const QString &part)
    {
        m_package.readXml(part, [this](QXmlStreamReader &xml) {
            if (!xml.isStartElement())
                return;
            if (xml.name() == u"si")
                m_sharedStrings << QString();
            else if (xml.name() == u"rPh")
                xml.skipCurrentElement();
            else if (xml.name() == u"t" && !m_sharedStrings.isEmpty())
                m_sharedStrings.last() += textOf(xml);
        });
    }

    void open(QXmlStreamReader &xml, const Relations &relations)
    {
        const QStringView name = xml.name();
        if (name == u"t") {
            m_document.append(textOf(xml));
        } else if (name == u"c") {
            m_cellIsShared = xml.attributes().value("t") == u"s";
            m_document.append(" ");
        } else if (name == u"v") {
            m_document.append(m_cellIsShared ? m_sharedStrings.value(textOf(xml).toInt()) : textOf(xml));
        } else if (name == u"tab" || name == u"br" || name == u"cr" || name == u"txbxContent") {
            m_document.append(" ");
        } else if (name == u"noBreakHyphen") {
            m_document.append("-");
        } else if (name == u"Fallback" || name == u"rPh" || name == u"moveFrom") {
            // These repeat text that stands elsewhere.
            xml.skipCurrentElement();
        } else if (name == u"instrText") {
            m_fieldCodes += textOf(xml);
        } else if (name == u"fldSimple") {
            m_fieldCodes += attributeOf(xml, "instr");
        } else if (name == u"pStyle") {
            if (const QString style = attributeOf(xml, "val"); style.startsWith("Heading") || style == "Title")
                m_document.markHeading(style.right(1).toInt());
        } else if (name == u"sheet" || name == u"sldId") {
            m_document.markHeading(1);
            m_document.append(attributeOf(xml, "name"));
            endParagraph();
            readPart(relations.value(attributeOf(xml, "id")).target);
        } else if (m_kind.empty()) {
            m_kind = name == u"document"       ? "wordprocessingml.document"
                     : name == u"workbook"     ? "spreadsheetml.sheet"
                     : name == u"presentation" ? "presentationml.presentation"
                                               : "";
        }
    }

    void endParagraph()
    {
        m_document.endParagraph();
        if (!m_fieldCodes.isEmpty())
            m_document.addLinksOfFields(std::exchange(m_fieldCodes, {}));
    }

    static QString textOf(QXmlStreamReader &xml) { return xml.readElementText(QXmlStreamReader::SkipChildElements); }

    Package &m_package;
    DocumentBuilder &m_document;
    std::string m_kind;
    QSet<QString> m_readParts;
    QStringList m_sharedStrings;
    bool m_cellIsShared = false;
    QString m_fieldCodes;
};

} // namespace

std::string readOfficeOpenXml(Package &package, DocumentBuilder &document)
{
    return OpenXmlReader(package, document).read();
}

} // namespace cw
