#include "fetch/ConnectionPools.h"

#include <utility>

namespace cw {

ConnectionPool &ConnectionPools::poolFor(std::string_view url)
{
    constexpr size_t leastOriginsPerPool = 128;
    const std::string_view origin = url.substr(0, url.find('/', std::string_view("https://").size()));
    if (const auto known = m_poolByOrigin.find(origin); known != m_poolByOrigin.end())
        return *known->second;

    Slot &slot = m_slots[m_originsSeen++ % m_slots.size()];
    if (slot.pool && !slot.draining &&
        slot.origins.size() >= std::max(3 * size_t(slot.pool->idleRoom()), leastOriginsPerPool)) {
        for (const std::string &forgotten : std::exchange(slot.origins, {}))
            m_poolByOrigin.erase(forgotten);
        slot.draining = std::exchange(slot.pool, nullptr);
    }
    if (!slot.pool)
        slot.pool = &m_pools.emplace_back(m_poller, m_socketOwners, m_mostIdle / int(2 * m_slots.size()));
    m_poolByOrigin.emplace(slot.origins.emplace_back(origin), slot.pool);
    return *slot.pool;
}

void ConnectionPools::closeDrained()
{
    for (Slot &slot : m_slots) {
        if (slot.draining && slot.draining->isIdle())
            m_pools.remove_if([drained = std::exchange(slot.draining, nullptr)](const ConnectionPool &pool) {
                return &pool == drained;
            });
    }
}

void ConnectionPools::closeAll()
{
    m_pools.clear();
    m_slots = {};
    m_poolByOrigin.clear();
    m_originsSeen = 0;
}

} // namespace cw
