#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// One zstd frame; empty input gives empty output.
enum class Effort {
    Usual,
    /// For what is short and repeats itself, where building the entropy tables would take most of the time.
    Light,
};

std::string compress(std::string_view bytes, Effort effort = Effort::Usual);

/// Nothing if the frame is damaged.
std::optional<std::string> decompress(std::string_view frame);

} // namespace cw
