#include "text/Charset.h"

#include "base/Ascii.h"
#include "base/Handle.h"

#include <QByteArrayView>

#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

namespace cw {

namespace {

struct WebLabels {
    const char *converter;
    std::string_view labels;
};

// The labels that mean a wider set on the web than they do to ICU.
constexpr WebLabels webLabels[] = {
    {"windows-1252", "iso-8859-1 iso8859-1 iso88591 iso_8859-1 latin1 l1 us-ascii ascii ansi_x3.4-1968 x-user-defined"},
    {"windows-1254", "iso-8859-9 iso8859-9 iso_8859-9 latin5 l5"},
    {"windows-874", "iso-8859-11 iso8859-11 tis-620 dos-874"},
    {"gb18030", "gb2312 gb_2312 gb_2312-80 gbk x-gbk chinese csgb2312"},
    {"windows-949", "euc-kr ks_c_5601-1987 ks_c_5601-1989 ksc5601 ksc_5601 korean cseuckr"},
    {"UTF-16LE", "utf-16 unicode ucs-2"},
};

// ICU knows these, but the web has banned them.
constexpr std::string_view bannedConverters = "UTF-7 UTF-32 UTF-32BE UTF-32LE CESU-8 BOCU-1 SCSU";
constexpr ascii::ByteSet labelBytes = ascii::alphanumerics.with("-_.:,=");

void escapeUnmappable(const void * /*context*/, UConverterFromUnicodeArgs *arguments, const UChar * /*units*/,
                      int32_t /*length*/, UChar32 codePoint, UConverterCallbackReason reason, UErrorCode *status)
{
    if (reason > UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    const std::string escape = "%26%23" + std::to_string(codePoint) + "%3B";
    ucnv_cbFromUWriteBytes(arguments, escape.data(), int32_t(escape.size()), 0, status);
}

} // namespace

std::optional<Charset> Charset::fromLabel(std::string_view label)
{
    label = ascii::trimmed(label);
    if (ascii::equalsIgnoringCase(label, "utf-8"))
        return Charset();
    if (label.empty() || labelBytes.skip(label) < label.size())
        return std::nullopt;
    std::string name(label);
    for (const WebLabels &entry : webLabels) {
        if (ascii::hasWord(entry.labels, label))
            name = entry.converter;
    }
    UErrorCode status = U_ZERO_ERROR;
    const char *converter = ucnv_getAlias(name.c_str(), 0, &status);
    if (!converter || ascii::hasWord(bannedConverters, converter))
        return std::nullopt;
    return Charset(converter);
}

std::optional<Charset> Charset::takeByteOrderMark(std::string_view &bytes)
{
    constexpr std::pair<std::string_view, std::string_view> marks[] = {
        {"\xEF\xBB\xBF", "UTF-8"}, {"\xFE\xFF", "UTF-16BE"}, {"\xFF\xFE", "UTF-16LE"}};
    for (const auto &[mark, converter] : marks) {
        if (bytes.starts_with(mark)) {
            bytes.remove_prefix(mark.size());
            return Charset(converter);
        }
    }
    return std::nullopt;
}

std::optional<Charset> Charset::detect(std::string_view bytes)
{
    constexpr size_t sampleSize = size_t(256) * 1024;
    if (QByteArrayView(bytes).isValidUtf8())
        return std::nullopt;
    const std::string sample(bytes.substr(0, sampleSize));
    const Handle<uchardet, uchardet_delete> detector(uchardet_new());
    uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return fromLabel(uchardet_get_charset(detector.get()));
}

std::string_view Charset::decode(std::string_view bytes, std::string &storage) const
{
    if (isUtf8() && QByteArrayView(bytes).isValidUtf8())
        return bytes;
    storage.clear();
    return icu::UnicodeString(bytes.data(), int32_t(bytes.size()), std::string(m_converter).c_str())
        .toUTF8String(storage);
}

std::string Charset::encodeQuery(std::string_view utf8) const
{
    if (isUtf8() || isUtf16())
        return std::string(utf8);
    UErrorCode status = U_ZERO_ERROR;
    const Handle<UConverter, ucnv_close> converter(ucnv_open(std::string(m_converter).c_str(), &status));
    ucnv_setFromUCallBack(converter.get(), escapeUnmappable, nullptr, nullptr, nullptr, &status);
    const auto text = icu::UnicodeString::fromUTF8(utf8);
    constexpr size_t mostBytesPerUnit = 16;
    std::string bytes(size_t(text.length()) * mostBytesPerUnit, '\0');
    const int32_t size = text.extract(bytes.data(), int32_t(bytes.size()), converter.get(), status);
    bytes.resize(U_SUCCESS(status) ? size_t(size) : 0);
    return bytes;
}

} // namespace cw
