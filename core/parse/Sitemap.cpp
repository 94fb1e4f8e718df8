#include "parse/Sitemap.h"

#include "base/Ascii.h"
#include "text/Charset.h"

#include <QXmlStreamReader>

#define ZLIB_CONST
#include <zlib.h>

namespace cw {

namespace {

std::string gunzip(std::string_view bytes, size_t sizeLimit, std::string &fault)
{
    constexpr int gzipWindowBits = 16 + MAX_WBITS;
    z_stream stream{.next_in = reinterpret_cast<const Bytef *>(bytes.data()), .avail_in = uInt(bytes.size())};
    std::string plain;
    int code = inflateInit2(&stream, gzipWindowBits);
    while (code == Z_OK && plain.size() <= sizeLimit) {
        char buffer[65'536];
        stream.next_out = reinterpret_cast<Bytef *>(buffer);
        stream.avail_out = sizeof buffer;
        code = inflate(&stream, Z_NO_FLUSH);
        plain.append(buffer, sizeof buffer - stream.avail_out);
        // A file may be several gzip members in a row.
        if (code == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in == 0x1f)
            code = inflateReset(&stream);
    }
    inflateEnd(&stream);
    if (plain.size() > sizeLimit)
        fault = "it unpacks to more than " + std::to_string(sizeLimit) + " bytes";
    else if (code != Z_STREAM_END)
        fault = "its gzip data is damaged";
    return fault.empty() ? plain : std::string();
}

bool isWebAddress(std::string_view text)
{
    return ascii::startsWithIgnoringCase(text, "http://") || ascii::startsWithIgnoringCase(text, "https://");
}

void readText(std::string_view text, Sitemap &sitemap)
{
    for (auto line = ascii::takeWord(text, ascii::lineEnds); !line.empty();
         line = ascii::takeWord(text, ascii::lineEnds)) {
        if (isWebAddress(ascii::trimmed(line)))
            sitemap.pages.emplace_back(ascii::trimmed(line));
    }
    if (sitemap.pages.empty())
        sitemap.fault = "it lists no URL";
}

std::string textOf(QXmlStreamReader &xml)
{
    return xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed().toStdString();
}

/// Reads the children of <url>, <sitemap>, <item> or <entry>. Those with a prefix of their own describe images and the
/// like.
void readEntry(QXmlStreamReader &xml, std::vector<std::string> &urls)
{
    const QString prefix = xml.qualifiedName().toString().section(':', -2, -2, QString::SectionIncludeTrailingSep);
    const size_t before = urls.size();
    std::string identifier;
    while (xml.readNextStartElement()) {
        const QString name = xml.qualifiedName().toString();
        const QXmlStreamAttributes attributes = xml.attributes();
        std::string text = textOf(xml);
        if (name == prefix + "link" && attributes.hasAttribute("href")) {
            if (const QStringView relation = attributes.value("rel"); relation.isEmpty() || relation == u"alternate")
                urls.push_back(attributes.value("href").toUtf8().toStdString());
        } else if ((name == prefix + "loc" || name == prefix + "link") && !text.empty() && !xml.hasError()) {
            urls.push_back(std::move(text));
        } else if (name == "guid") {
            identifier = std::move(text);
        }
    }
    if (urls.size() == before && isWebAddress(identifier))
        urls.push_back(identifier);
}

void readXml(std::string_view bytes, Sitemap &sitemap)
{
    QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())));
    // Real sitemaps use prefixes that they never declare.
    xml.setNamespaceProcessing(false);
    // Enough for the characters that feeds declare. With more, a small file could stand for gigabytes.
    xml.setEntityExpansionLimit(8);
    bool isRoot = true;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const std::string name = xml.qualifiedName().toString().section(':', -1).toStdString();
        if (std::exchange(isRoot, false) && !ascii::hasWord("urlset sitemapindex rss feed rdf", name)) {
            sitemap.fault = "it is no sitemap or feed, but <" + name + '>';
            return;
        }
        if (ascii::hasWord("url item entry sitemap", name))
            readEntry(xml, name == "sitemap" ? sitemap.sitemaps : sitemap.pages);
    }
    if (xml.hasError())
        sitemap.fault = "line " + std::to_string(xml.lineNumber()) + ": " + xml.errorString().toStdString();
}

} // namespace

Sitemap parseSitemap(std::string_view bytes, size_t sizeLimit)
{
    Sitemap sitemap;
    std::string unpacked;
    if (bytes.starts_with("\x1f\x8b"))
        bytes = unpacked = gunzip(bytes, sizeLimit, sitemap.fault);
    if (!sitemap.fault.empty())
        return sitemap;

    std::string storage;
    std::string_view content = bytes;
    const Charset charset = Charset::takeByteOrderMark(content).value_or(Charset());
    const std::string_view text = ascii::trimmed(charset.decode(content, storage));
    // The XML reader decodes by itself, but refuses the blank lines that templates put before the declaration.
    if (text.starts_with('<'))
        readXml(charset.isUtf16() ? bytes : ascii::trimmed(content), sitemap);
    else
        readText(text, sitemap);
    return sitemap;
}

} // namespace cw
