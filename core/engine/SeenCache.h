#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cw {

/// Remembers the best rank at which each URL was offered, so that most links are dismissed without a database lookup.
/// It is only a cache: when it is full it forgets, which costs lookups and nothing else.
class SeenCache
{
public:
    static constexpr size_t usualBytes = size_t(64) << 20;

    explicit SeenCache(size_t mostBytes = usualBytes);

    /// False if the URL is known to have been offered at this rank or a lower one. Otherwise remembers the rank.
    bool improves(std::string_view url, uint32_t rank);

private:
    /// One line of the processor's cache. Two URLs with one mark in one bucket would lose a page. At least 55 bits of
    /// the mark have no part in choosing the bucket, so among a billion URLs the chance is about 1 in five million.
    struct alignas(64) Bucket {
        static constexpr uint8_t room = 7;
        std::array<uint64_t, room> marks{};
        /// Places in m_ranks.
        std::array<uint8_t, room> ranks{};
        uint8_t used = 0;

        void add(uint64_t mark, uint8_t rank);
    };
    /// Shards grow one by one, so that memory is never needed twice.
    using Shard = std::vector<Bucket>;

    static Bucket &bucketFor(Shard &shard, uint64_t mark) { return shard[mark & (shard.size() - 1)]; }
    static void grow(Shard &shard);

    std::vector<Shard> m_shards;
    /// The different ones. A crawl has about one for each depth.
    std::vector<uint32_t> m_ranks;
};

} // namespace cw
