#include "engine/SeenCache.h"

#include "base/Hash.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace cw {

namespace {
constexpr size_t mostBucketsPerShard = 512;
} // namespace

SeenCache::SeenCache(size_t mostBytes) : m_shards(mostBytes / (mostBucketsPerShard * sizeof(Bucket)), Shard(1)) {}

bool SeenCache::improves(std::string_view url, uint32_t rank)
{
    const auto [mark, spread] = hash128(url);
    Shard &shard = m_shards[uint32_t(spread) * m_shards.size() >> 32];
    Bucket &bucket = bucketFor(shard, mark);
    const auto slot = std::find(bucket.marks.begin(), bucket.marks.begin() + bucket.used, mark) - bucket.marks.begin();
    const bool isKnown = slot < bucket.used;
    if (isKnown && m_ranks[bucket.ranks[slot]] <= rank)
        return false;

    const size_t place = std::ranges::find(m_ranks, rank) - m_ranks.begin();
    if (place > std::numeric_limits<uint8_t>::max())
        return true;
    if (place == m_ranks.size())
        m_ranks.push_back(rank);
    if (isKnown) {
        bucket.ranks[slot] = uint8_t(place);
        return true;
    }
    while (bucketFor(shard, mark).used == Bucket::room && shard.size() < mostBucketsPerShard)
        grow(shard);
    bucketFor(shard, mark).add(mark, uint8_t(place));
    return true;
}

/// A full bucket forgets one at random.
void SeenCache::Bucket::add(uint64_t mark, uint8_t rank)
{
    const size_t slot = used < room ? used++ : (mark >> 32) % room;
    marks[slot] = mark;
    ranks[slot] = rank;
}

void SeenCache::grow(Shard &shard)
{
    for (const Bucket &bucket : std::exchange(shard, Shard(2 * shard.size()))) {
        for (size_t slot = 0; slot < bucket.used; ++slot)
            bucketFor(shard, bucket.marks[slot]).add(bucket.marks[slot], bucket.ranks[slot]);
    }
}

} // namespace cw
