#include "publish/Warc.h"

#include "base/Ascii.h"
#include "base/DateTime.h"
#include "base/Handle.h"
#include "base/Tr.h"
#include "policy/Policy.h"
#include "store/Versions.h"

#include <QUuid>

#include <libdeflate.h>
#include <openssl/sha.h>

namespace cw {

namespace {

QByteArray digestOf(QByteArrayView bytes)
{
    // OpenSSL uses the processor's instructions for this, and Qt does not.
    QByteArray digest(SHA256_DIGEST_LENGTH, Qt::Uninitialized);
    SHA256(reinterpret_cast<const unsigned char *>(bytes.data()), size_t(bytes.size()),
           reinterpret_cast<unsigned char *>(digest.data()));
    return "sha256:" + digest.toHex();
}

class RecordWriter
{
public:
    explicit RecordWriter(Output &output) : m_output(output)
    {
        if (!m_compressor)
            throw std::bad_alloc();
    }

    /// `fields` are complete header lines.
    void write(const char *type, WallTime time, const QByteArray &fields, const QByteArray &block)
    {
        QByteArray record = "WARC/1.1\r\nWARC-Type: " + QByteArray(type) +
                            "\r\nWARC-Record-ID: <urn:uuid:" + QUuid::createUuid().toByteArray(QUuid::WithoutBraces) +
                            ">\r\nWARC-Date: " + toIsoSeconds(time).toLatin1() + "\r\n" + fields +
                            "Content-Length: " + QByteArray::number(block.size()) + "\r\n\r\n" + block + "\r\n\r\n";
        std::string member(libdeflate_gzip_compress_bound(m_compressor.get(), size_t(record.size())), '\0');
        member.resize(libdeflate_gzip_compress(m_compressor.get(), record.data(), size_t(record.size()), member.data(),
                                               member.size()));
        m_output.write(QByteArrayView(member.data(), std::ssize(member)));
    }

private:
    Output &m_output;
    const Handle<libdeflate_compressor, libdeflate_free_compressor> m_compressor{libdeflate_alloc_compressor(1)};
};

/// The copy is stored as it is after decoding, and readers know HTTP/1 alone.
QByteArray headFor(std::string_view received, qsizetype bodySize)
{
    std::string_view status = ascii::trimmed(ascii::takeUntil(received, '\n'));
    const std::string_view protocol = ascii::takeWord(status);
    status = ascii::trimmed(status);
    std::string head = std::string(protocol.starts_with("HTTP/1") ? protocol : "HTTP/1.1")
                           .append(" ")
                           .append(status)
                           .append(status.size() == 3 ? " \r\n" : "\r\n");
    while (!received.empty()) {
        const std::string_view line = ascii::takeUntil(received, '\n');
        if (!ascii::hasWord("content-encoding transfer-encoding content-length", line.substr(0, line.find(':'))))
            head.append(line).append(1, '\n');
    }
    return QByteArray::fromStdString(head) + "Content-Length: " + QByteArray::number(bodySize) + "\r\n\r\n";
}

void writeCopy(RecordWriter &records, const QByteArray &url, const StoredCopy &copy)
{
    const QByteArray body = QByteArray::fromStdString(versions::unpacked(copy.compressedBody));
    const QByteArray fields =
        "WARC-Target-URI: " + url + "\r\nWARC-Payload-Digest: " + digestOf(body) + "\r\nContent-Type: ";
    const Receipt &receipt = copy.receipt;
    if (!receipt.head.empty() && !receipt.isRendered)
        return records.write("response", receipt.time, fields + "application/http; msgtype=response\r\n",
                             headFor(receipt.head, body.size()) + body);
    const QByteArray type =
        copy.mediaType.empty() ? "application/octet-stream" : QByteArray::fromStdString(copy.mediaType).simplified();
    records.write("resource", receipt.time, fields + type + (receipt.isRendered ? "; charset=utf-8\r\n" : "\r\n"),
                  body);
}

} // namespace

int64_t writeWarc(Output &output, Database &database, CrawlId crawl)
{
    if (!database.number<bool>("SELECT EXISTS (SELECT 1 FROM visit CROSS JOIN version ON version.id = visit.version "
                               "WHERE crawl = ? AND length(body) > 0)",
                               crawl))
        throw OutputError({Tr::tr("The crawl has kept no copies of its pages. A WARC file needs storeHTCache=on.")});
    RecordWriter records(output);
    records.write("warcinfo", wallNow(), "Content-Type: application/warc-fields\r\n",
                  "software: Crawlwright " CRAWLWRIGHT_VERSION "\r\nformat: WARC File Format 1.1\r\nrobots: obey\r\n");
    int64_t leftOut = 0;
    Statement rows = database.run(
        "SELECT url.text, visit.version, version.status FROM visit CROSS JOIN version ON version.id = visit.version "
        "CROSS JOIN url ON url.id = visit.url WHERE crawl = ? ORDER BY visit.url",
        crawl);
    while (rows.next()) {
        const QByteArray url = QByteArray::fromStdString(rows.bytes());
        const StoredCopy copy = versions::copy(database, rows.number<VersionId>());
        if (!copy.compressedBody.empty() || (isRedirect(rows.number<int>()) && !copy.receipt.head.empty()))
            writeCopy(records, url, copy);
        else
            ++leftOut;
    }
    return leftOut;
}

} // namespace cw
