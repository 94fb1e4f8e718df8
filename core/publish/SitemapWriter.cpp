#include "publish/SitemapWriter.h"

#include "base/DateTime.h"
#include "base/Tr.h"

#include <QDir>
#include <QUrl>

namespace cw {

namespace {

constexpr int mostUrls = 50'000;
constexpr qsizetype mostBytes = 52'428'800;
constexpr size_t longestEntry = 2047;
constexpr qsizetype roomForFrame = 200;

void writeXml(Output &output, const QByteArray &root, const QByteArray &entries)
{
    output.write(R"(<?xml version="1.0" encoding="UTF-8"?>)" + ("\n<" + root) +
                 R"( xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">)" + '\n');
    output.write(entries);
    output.write("</" + root + ">\n");
}

/// A URL is printable ASCII, so markup is all that needs escaping.
QByteArray location(const QString &url)
{
    return "<loc>" + url.toHtmlEscaped().replace('\'', "&apos;").toUtf8() + "</loc>";
}

} // namespace

bool SitemapWriter::add(const Url &url, std::optional<WallTime> lastModified)
{
    if (!url.isHttp() || url.href().size() > longestEntry)
        return false;
    if (m_base.isEmpty())
        m_base = toQString(url.origin());
    const QByteArray entry =
        "<url>" + location(toQString(url.href())) +
        (lastModified ? "<lastmod>" + toIsoSeconds(*lastModified).toUtf8() + "</lastmod>" : QByteArray()) + "</url>\n";
    if (m_count == mostUrls || m_entries.size() + entry.size() + roomForFrame > mostBytes)
        writePart();
    m_entries += entry;
    ++m_count;
    return true;
}

void SitemapWriter::writePart()
{
    if (m_output.path().isEmpty())
        throw OutputError(Error::badInput(Tr::tr("The sitemap needs several files. Name the first with -o.")));
    const QFileInfo index(m_output.path());
    m_parts << QString("%1-%2.xml").arg(index.completeBaseName(), QString::number(m_parts.size() + 1));
    m_output.open(index.dir().filePath(m_parts.back()));
    writeXml(m_output, "urlset", std::exchange(m_entries, {}));
    m_count = 0;
}

void SitemapWriter::finish()
{
    if (m_parts.isEmpty())
        return writeXml(m_output, "urlset", m_entries);
    writePart();
    for (const QString &part : std::as_const(m_parts))
        m_entries += "<sitemap>" +
                     location(m_base + (m_base.endsWith('/') ? "" : "/") + QUrl::toPercentEncoding(part)) +
                     "</sitemap>\n";
    m_output.open(m_output.path());
    writeXml(m_output, "sitemapindex", m_entries);
}

} // namespace cw
