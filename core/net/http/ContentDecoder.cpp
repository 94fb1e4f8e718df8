#include "net/http/ContentDecoder.h"

#include "base/Ascii.h"
#include "base/Handle.h"

#include <brotli/decode.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <optional>
#include <vector>

namespace cw {

namespace {

using State = ContentDecoder::State;
using OutputBuffer = std::array<char, size_t(32) * 1024>;

/// The decompressor of one coding.
class Codec
{
public:
    struct Step {
        size_t outputSize = 0;
        State state = State::Incomplete;
    };

    virtual ~Codec() = default;
    /// Removes from `input` what it has consumed.
    virtual Step decompress(std::string_view &input, OutputBuffer &output) = 0;
    /// The bytes that begin a further stream after the end of one. Empty if streams cannot be concatenated.
    virtual std::string_view getStreamMagic() const { return {}; }
};

class ZlibCodec final : public Codec
{
public:
    explicit ZlibCodec(bool mayLackHeader) : m_mayLackHeader(mayLackHeader) {}
    ~ZlibCodec() override { inflateEnd(&m_stream); }

    Step decompress(std::string_view &input, OutputBuffer &output) override
    {
        if (!m_stream.state && inflateInit2(&m_stream, chooseWindowBits(uint8_t(input.front()))) != Z_OK)
            return {0, State::Corrupt};
        m_stream.next_in = reinterpret_cast<const Bytef *>(input.data());
        m_stream.avail_in = uInt(input.size());
        m_stream.next_out = reinterpret_cast<Bytef *>(output.data());
        m_stream.avail_out = uInt(output.size());
        const int code = inflate(&m_stream, Z_NO_FLUSH);
        input.remove_prefix(input.size() - m_stream.avail_in);
        const size_t outputSize = output.size() - m_stream.avail_out;
        if (code != Z_STREAM_END)
            return {outputSize, code == Z_OK || code == Z_BUF_ERROR ? State::Incomplete : State::Corrupt};
        inflateReset(&m_stream);
        return {outputSize, State::Complete};
    }

    std::string_view getStreamMagic() const override { return "\x1f\x8b"; }

private:
    /// Some servers send "deflate" without the zlib header, whose first byte names method 8 (RFC 1950, section 2.2).
    int chooseWindowBits(uint8_t firstByte) const
    {
        constexpr int detectHeader = 32;
        const bool hasHeader = !m_mayLackHeader || firstByte == 0x1f || (firstByte & 0x8f) == Z_DEFLATED;
        return hasHeader ? MAX_WBITS + detectHeader : -MAX_WBITS;
    }

    const bool m_mayLackHeader;
    z_stream m_stream{};
};

class BrotliCodec final : public Codec
{
public:
    Step decompress(std::string_view &input, OutputBuffer &output) override
    {
        size_t inputLeft = input.size();
        size_t outputLeft = output.size();
        const auto *nextInput = reinterpret_cast<const uint8_t *>(input.data());
        auto *nextOutput = reinterpret_cast<uint8_t *>(output.data());
        const BrotliDecoderResult result =
            BrotliDecoderDecompressStream(m_state.get(), &inputLeft, &nextInput, &outputLeft, &nextOutput, nullptr);
        input.remove_prefix(input.size() - inputLeft);
        return {output.size() - outputLeft, result == BROTLI_DECODER_RESULT_SUCCESS ? State::Complete
                                            : result == BROTLI_DECODER_RESULT_ERROR ? State::Corrupt
                                                                                    : State::Incomplete};
    }

private:
    Handle<BrotliDecoderState, BrotliDecoderDestroyInstance> m_state{
        BrotliDecoderCreateInstance(nullptr, nullptr, nullptr)};
};

class ZstdCodec final : public Codec
{
public:
    Step decompress(std::string_view &input, OutputBuffer &output) override
    {
        ZSTD_inBuffer source{input.data(), input.size(), 0};
        ZSTD_outBuffer target{output.data(), output.size(), 0};
        const size_t result = ZSTD_decompressStream(m_context.get(), &target, &source);
        input.remove_prefix(source.pos);
        return {target.pos, result == 0 ? State::Complete : ZSTD_isError(result) ? State::Corrupt : State::Incomplete};
    }

    std::string_view getStreamMagic() const override { return "\x28\xb5\x2f\xfd"; }

private:
    Handle<ZSTD_DCtx, ZSTD_freeDCtx> m_context{ZSTD_createDCtx()};
};

std::unique_ptr<Codec> createCodec(std::string_view label)
{
    if (ascii::hasWord("gzip x-gzip deflate", label))
        return std::make_unique<ZlibCodec>(ascii::equalsIgnoringCase(label, "deflate"));
    if (ascii::equalsIgnoringCase(label, "br"))
        return std::make_unique<BrotliCodec>();
    return ascii::equalsIgnoringCase(label, "zstd") ? std::make_unique<ZstdCodec>() : nullptr;
}

/// Undoes one coding, and passes the result to the decoder of the coding that was applied before it, or to the sink.
class CodingStage final : public ContentDecoder
{
public:
    CodingStage(std::unique_ptr<Codec> codec, std::unique_ptr<ContentDecoder> inner, Sink sink)
        : m_codec(std::move(codec)), m_inner(std::move(inner)), m_sink(std::move(sink)),
          m_innerState(m_inner ? State::Incomplete : State::Complete)
    {
    }

    State decode(std::string_view bytes) override
    {
        OutputBuffer output;
        for (bool isOutputPending = false; (!bytes.empty() || isOutputPending) && !m_ignoresRest;) {
            if (m_state == State::Complete && !beginsStream(bytes)) {
                m_ignoresRest = true;
                break;
            }
            const Codec::Step step = m_codec->decompress(bytes, output);
            m_state = step.state;
            if (m_state == State::Corrupt)
                return m_state;
            if (step.outputSize > 0 && !forward({output.data(), step.outputSize}))
                return m_innerState;
            isOutputPending = m_state == State::Incomplete && step.outputSize == output.size();
        }
        return m_state == State::Complete ? m_innerState : m_state;
    }

private:
    bool beginsStream(std::string_view bytes) const
    {
        const std::string_view magic = m_codec->getStreamMagic();
        return !magic.empty() && (bytes.starts_with(magic) || magic.starts_with(bytes));
    }

    bool forward(std::string_view bytes)
    {
        m_innerState = m_inner ? m_inner->decode(bytes) : m_sink(bytes) ? State::Complete : State::Stopped;
        return m_innerState == State::Incomplete || m_innerState == State::Complete;
    }

    const std::unique_ptr<Codec> m_codec;
    const std::unique_ptr<ContentDecoder> m_inner;
    const Sink m_sink;
    State m_state = State::Incomplete;
    State m_innerState;
    bool m_ignoresRest = false;
};

class CorruptStream final : public ContentDecoder
{
public:
    State decode(std::string_view) override { return State::Corrupt; }
};

} // namespace

std::unique_ptr<ContentDecoder> ContentDecoder::create(std::string_view codings, Sink sink)
{
    // Each stage multiplies the work that a small response can cause.
    constexpr int maxStageCount = 2;
    constexpr ascii::ByteSet separators = ascii::whitespace.with(",");
    std::unique_ptr<ContentDecoder> decoder;
    int stageCount = 0;
    for (auto label = ascii::takeWord(codings, separators); !label.empty();
         label = ascii::takeWord(codings, separators)) {
        std::unique_ptr<Codec> codec = createCodec(label);
        if (!codec)
            continue;
        if (++stageCount > maxStageCount)
            return std::make_unique<CorruptStream>();
        decoder = std::make_unique<CodingStage>(std::move(codec), std::move(decoder), std::exchange(sink, {}));
    }
    return decoder;
}

} // namespace cw
