#pragma once

#include "base/Hash.h"
#include "fetch/ConnectionPool.h"

#include <array>
#include <list>

namespace cw {

/// Spreads origins over several of libcurl's multi handles, because each walks all that it has ever been connected to
/// at the end of every transfer. For the same reason, one that has served many origins is replaced.
class ConnectionPools
{
public:
    ConnectionPools(Poller &poller, int mostIdle) : m_poller(poller), m_mostIdle(mostIdle) {}

    ConnectionPool &poolFor(std::string_view url);
    ConnectionPool &ownerOf(int socket) { return *m_socketOwners.at(socket); }
    std::list<ConnectionPool> &all() { return m_pools; }
    /// Closes the replaced pools whose last transfer has ended.
    void closeDrained();
    /// Only while no transfer runs.
    void closeAll();

private:
    struct Slot {
        ConnectionPool *pool = nullptr;
        std::vector<std::string> origins;
        /// The pool before, while its transfers go on.
        ConnectionPool *draining = nullptr;
    };

    Poller &m_poller;
    const int m_mostIdle;
    ConnectionPool::SocketOwners m_socketOwners;
    std::list<ConnectionPool> m_pools;
    std::array<Slot, 16> m_slots;
    StringMap<ConnectionPool *> m_poolByOrigin;
    size_t m_originsSeen = 0;
};

} // namespace cw
