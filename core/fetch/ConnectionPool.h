#pragma once

#include "base/Handle.h"
#include "fetch/Poller.h"

#include <curl/curl.h>
#include <unordered_map>

namespace cw {

/// One of libcurl's multi handles, with the connections that it keeps open.
class ConnectionPool
{
public:
    using SocketOwners = std::unordered_map<int, ConnectionPool *>;

    /// It enters the sockets that it watches in `owners`.
    ConnectionPool(Poller &poller, SocketOwners &owners, int mostIdle);
    ConnectionPool(const ConnectionPool &) = delete;
    ConnectionPool &operator=(const ConnectionPool &) = delete;

    void add(CURL *handle);
    void remove(CURL *handle);

    bool isIdle() const { return m_running == 0; }
    /// How many connections it keeps open besides those in use.
    int idleRoom() const;

    TimePoint deadline() const { return m_running == 0 ? TimePoint::max() : m_deadline; }
    void serveSocket(int socket, bool readable, bool writable);
    void serveTimers(TimePoint now);
    /// Null if no transfer has ended.
    const CURLMsg *nextEnded();

private:
    void resize();

    Poller &m_poller;
    SocketOwners &m_owners;
    const int m_mostIdle;
    int m_running = 0;
    int m_mostRunning = 0;
    TimePoint m_deadline = TimePoint::max();
    /// Last, because it calls back as it closes.
    Handle<CURLM, curl_multi_cleanup> m_multi{curl_multi_init()};
};

} // namespace cw
