#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace cw {

struct Hash128 {
    uint64_t low = 0;
    uint64_t high = 0;
};

/// Stable across runs and machines, so it may be stored.
uint64_t hash64(std::string_view bytes, uint64_t seed = 0);
Hash128 hash128(std::string_view bytes);

struct StringHash {
    using is_transparent = void;
    size_t operator()(std::string_view text) const { return hash64(text); }
};

/// Containers that can be searched with a string_view.
template <typename Value>
using StringMap = std::unordered_map<std::string, Value, StringHash, std::equal_to<>>;
using StringSet = std::unordered_set<std::string, StringHash, std::equal_to<>>;

} // namespace cw
