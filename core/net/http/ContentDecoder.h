#pragma once

#include <functional>
#include <memory>
#include <string_view>

namespace cw {

/// Undoes the Content-Encoding of one response as its bytes arrive. libcurl's own decoder cannot tell whether a stream
/// has ended, and fails on an unknown label and on bytes after the end, both of which browsers ignore.
class ContentDecoder
{
public:
    /// Takes decoded bytes. Returns false to stop the decoding.
    using Sink = std::function<bool(std::string_view)>;
    enum class State { Incomplete, Complete, Corrupt, Stopped };

    static constexpr const char *acceptedCodings = "deflate, gzip, br, zstd";

    /// `codings` is the value of the header. Returns null if it names no coding that is known.
    static std::unique_ptr<ContentDecoder> create(std::string_view codings, Sink sink);

    virtual ~ContentDecoder() = default;
    /// Returns the state after `bytes`. Do not call it again after Corrupt or Stopped.
    virtual State decode(std::string_view bytes) = 0;
};

} // namespace cw
