#include "support/ContentEncoder.h"

#include "base/Compression.h"

#include <brotli/encode.h>
#include <zlib.h>

namespace cw::test {

QByteArray encodeContent(const QByteArray &coding, const QByteArray &bytes)
{
    if (coding == "zstd")
        return QByteArray::fromStdString(compress(bytes.toStdString()));
    QByteArray input = bytes;
    QByteArray output(2 * bytes.size() + 1024, 0);
    auto *const source = reinterpret_cast<uint8_t *>(input.data());
    auto *const target = reinterpret_cast<uint8_t *>(output.data());
    size_t size = output.size();
    if (coding == "br") {
        BrotliEncoderCompress(5, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_TEXT, input.size(), source, &size, target);
        return output.first(qsizetype(size));
    }
    z_stream stream{.next_in = source, .avail_in = uInt(input.size()), .next_out = target, .avail_out = uInt(size)};
    const int windowBits = coding == "gzip" ? MAX_WBITS + 16 : coding == "deflate" ? MAX_WBITS : -MAX_WBITS;
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, windowBits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return output.first(qsizetype(stream.total_out));
}

} // namespace cw::test
