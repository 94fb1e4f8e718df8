#include "fetch/ConnectionPool.h"

#include <algorithm>

namespace cw {

ConnectionPool::ConnectionPool(Poller &poller, SocketOwners &owners, int mostIdle)
    : m_poller(poller), m_owners(owners), m_mostIdle(mostIdle)
{
    const curl_socket_callback onSocket = [](CURL *, curl_socket_t socket, int wanted, void *self, void *) {
        auto *pool = static_cast<ConnectionPool *>(self);
        if (wanted == CURL_POLL_REMOVE) {
            pool->m_poller.forget(socket);
        } else {
            pool->m_owners[socket] = pool;
            pool->m_poller.watch(socket, wanted & CURL_POLL_IN, wanted & CURL_POLL_OUT);
        }
        return 0;
    };
    const curl_multi_timer_callback onTimer = [](CURLM *, long milliseconds, void *deadline) {
        *static_cast<TimePoint *>(deadline) =
            milliseconds < 0 ? TimePoint::max() : Clock::now() + Milliseconds(milliseconds);
        return 0;
    };
    CURLM *const multi = m_multi.get();
    curl_multi_setopt(multi, CURLMOPT_SOCKETFUNCTION, onSocket);
    curl_multi_setopt(multi, CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(multi, CURLMOPT_TIMERFUNCTION, onTimer);
    curl_multi_setopt(multi, CURLMOPT_TIMERDATA, &m_deadline);
}

int ConnectionPool::idleRoom() const
{
    constexpr int usualRoom = 96;
    return std::min(m_mostIdle, std::max(usualRoom, m_mostRunning));
}

/// At its size, libcurl closes an idle connection for each new one. No transfer ever has to wait for one.
void ConnectionPool::resize()
{
    const long size = std::max(m_running + idleRoom(), 1);
    curl_multi_setopt(m_multi.get(), CURLMOPT_MAXCONNECTS, size);
    curl_multi_setopt(m_multi.get(), CURLMOPT_MAX_TOTAL_CONNECTIONS, size);
}

void ConnectionPool::add(CURL *handle)
{
    m_mostRunning = std::max(m_mostRunning, ++m_running);
    resize();
    // If this fails, the transfer makes no progress and so ends as a time-out.
    curl_multi_add_handle(m_multi.get(), handle);
}

void ConnectionPool::remove(CURL *handle)
{
    --m_running;
    curl_multi_remove_handle(m_multi.get(), handle);
    resize();
}

void ConnectionPool::serveSocket(int socket, bool readable, bool writable)
{
    int unused = 0;
    curl_multi_socket_action(m_multi.get(), socket,
                             (readable ? CURL_CSELECT_IN : 0) | (writable ? CURL_CSELECT_OUT : 0), &unused);
}

void ConnectionPool::serveTimers(TimePoint now)
{
    if (now < m_deadline)
        return;
    m_deadline = TimePoint::max();
    serveSocket(CURL_SOCKET_TIMEOUT, false, false);
}

const CURLMsg *ConnectionPool::nextEnded()
{
    int unused = 0;
    return curl_multi_info_read(m_multi.get(), &unused);
}

} // namespace cw
