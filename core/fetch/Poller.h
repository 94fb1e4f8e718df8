#pragma once

#include "base/Clock.h"

#include <functional>
#include <vector>

namespace cw {

/// Waits for many sockets at a cost that does not grow with their number.
class Poller
{
public:
    Poller();
    ~Poller();
    Poller(const Poller &) = delete;
    Poller &operator=(const Poller &) = delete;

    void watch(int socket, bool readable, bool writable);
    void forget(int socket);

    /// Returns at the deadline, on wake(), or after reporting the sockets that are ready.
    void wait(TimePoint deadline, const std::function<void(int socket, bool readable, bool writable)> &onReady);
    /// Whether the last wait() has left ready sockets for the next.
    bool isBehind() const { return m_isBehind; }
    /// Thread-safe.
    void wake();

    /// How many sockets the process may open, after raising its limit as far as it is allowed to.
    static int socketLimit();
    /// Grows the table of descriptors in one step. Once a process has threads, each step blocks for some 15 ms.
    static void makeRoomForSockets();

private:
    struct Watch {
        uint32_t events = 0;
        bool isArmed = false;
    };

    void arm(int socket);

    std::vector<Watch> m_watches; ///< By socket.
    int m_epoll;
    int m_wakeUp;
    bool m_isBehind = false;
};

} // namespace cw
