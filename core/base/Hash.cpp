#include "base/Hash.h"

// Most keys are short, and a call into the library would cost as much as hashing them.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace cw {

uint64_t hash64(std::string_view bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

Hash128 hash128(std::string_view bytes)
{
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.low64, hash.high64};
}

} // namespace cw
