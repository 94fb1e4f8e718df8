#include "base/Compression.h"

#include "base/Handle.h"

#include <zstd.h>

namespace cw {

namespace {
// A damaged header must not be able to ask for all memory.
constexpr unsigned long long largestContent = 4ULL << 30;

/// A hash table that stays in the processor's cache makes level 1 a seventh faster on HTML, for 2% more bytes.
ZSTD_CCtx *newFastContext(int level)
{
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
    ZSTD_CCtx_setParameter(context, ZSTD_c_hashLog, 13);
    ZSTD_CCtx_setParameter(context, ZSTD_c_minMatch, 7);
    return context;
}

} // namespace

std::string compress(std::string_view bytes, Effort effort)
{
    if (bytes.empty())
        return {};
    thread_local const Handle<ZSTD_CCtx, ZSTD_freeCCtx> usual(newFastContext(1));
    thread_local const Handle<ZSTD_CCtx, ZSTD_freeCCtx> light(newFastContext(-1));
    ZSTD_CCtx *const context = effort == Effort::Usual ? usual.get() : light.get();
    const size_t capacity = ZSTD_compressBound(bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(capacity);
    const size_t size = ZSTD_compress2(context, buffer.get(), capacity, bytes.data(), bytes.size());
    if (ZSTD_isError(size))
        throw std::bad_alloc(); // With a buffer of the bound's size, nothing else can fail.
    return {buffer.get(), size};
}

std::optional<std::string> decompress(std::string_view frame)
{
    if (frame.empty())
        return std::string();
    thread_local const Handle<ZSTD_DCtx, ZSTD_freeDCtx> context(ZSTD_createDCtx());
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > largestContent)
        return std::nullopt;
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
        return std::nullopt;
    return bytes;
}

} // namespace cw
