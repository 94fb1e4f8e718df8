#include "fetch/Poller.h"

#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fcntl.h>
#include <span>
#include <utility>

namespace cw {

Poller::Poller() : m_epoll(epoll_create1(EPOLL_CLOEXEC)), m_wakeUp(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    // TLS libraries write to sockets with plain write(), so a server that hangs up would end the process.
    std::signal(SIGPIPE, SIG_IGN);
    epoll_event event{.events = EPOLLIN, .data = {.fd = m_wakeUp}};
    epoll_ctl(m_epoll, EPOLL_CTL_ADD, m_wakeUp, &event);
}

Poller::~Poller()
{
    close(m_wakeUp);
    close(m_epoll);
}

void Poller::watch(int socket, bool readable, bool writable)
{
    m_watches.resize(std::max(m_watches.size(), size_t(socket) + 1));
    m_watches[size_t(socket)].events = (readable ? EPOLLIN : 0U) | (writable ? EPOLLOUT : 0U);
    arm(socket);
}

/// For one event. A socket that is forgotten between two requests can so stay in the set, which saves two costly calls.
void Poller::arm(int socket)
{
    Watch &watch = m_watches[size_t(socket)];
    epoll_event event{.events = watch.events | EPOLLONESHOT, .data = {.fd = socket}};
    if (epoll_ctl(m_epoll, EPOLL_CTL_MOD, socket, &event) != 0)
        epoll_ctl(m_epoll, EPOLL_CTL_ADD, socket, &event);
    watch.isArmed = true;
}

void Poller::forget(int socket)
{
    if (size_t(socket) < m_watches.size())
        m_watches[size_t(socket)] = {};
}

void Poller::wait(TimePoint deadline, const std::function<void(int, bool, bool)> &onReady)
{
    constexpr Milliseconds longestSleep(60'000);
    const TimePoint now = Clock::now();
    const auto sleep = std::chrono::ceil<Milliseconds>(std::clamp(deadline, now, now + longestSleep) - now);
    // Few at a time, so that a command never waits long for its turn.
    epoll_event events[16];
    const int count = epoll_wait(m_epoll, events, std::size(events), int(sleep.count()));
    m_isBehind = count == std::ssize(events);
    for (const epoll_event &event : std::span(events, size_t(std::max(count, 0)))) {
        const int socket = event.data.fd;
        if (socket == m_wakeUp) {
            eventfd_t ignored = 0;
            eventfd_read(m_wakeUp, &ignored);
        } else if (std::exchange(m_watches[size_t(socket)].isArmed, false)) {
            onReady(socket, event.events & (EPOLLIN | EPOLLHUP | EPOLLERR), event.events & EPOLLOUT);
            if (const Watch &watch = m_watches[size_t(socket)]; watch.events != 0 && !watch.isArmed)
                arm(socket);
        }
    }
}

void Poller::wake()
{
    eventfd_write(m_wakeUp, 1);
}

int Poller::socketLimit()
{
    constexpr rlim_t mostUseful = 16'384;
    constexpr int keptForFiles = 128;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (limit.rlim_cur < mostUseful) {
        const rlimit raised{std::min(limit.rlim_max, mostUseful), limit.rlim_max};
        if (setrlimit(RLIMIT_NOFILE, &raised) == 0)
            limit = raised;
    }
    return std::max(int(std::min(limit.rlim_cur, mostUseful)) - keptForFiles, 8);
}

void Poller::makeRoomForSockets()
{
    constexpr int usualMost = 4096;
    const int any = eventfd(0, EFD_CLOEXEC);
    close(fcntl(any, F_DUPFD_CLOEXEC, std::min(socketLimit(), usualMost) - 1));
    close(any);
}

} // namespace cw
