#include "fetch/Resolver.h"

#include "base/Handle.h"

#include <netdb.h>

#include <algorithm>
#include <deque>
#include <mutex>
#include <thread>

namespace cw {

namespace {
constexpr int mostThreads = 32;
}

Lookup lookUpInSystem(const std::string &host)
{
    const addrinfo hints{.ai_family = AF_UNSPEC, .ai_socktype = SOCK_STREAM};
    Handle<addrinfo, freeaddrinfo> list;
    if (const int error = getaddrinfo(host.c_str(), nullptr, &hints, std::out_ptr(list)))
        return {.error = gai_strerror(error)};

    Lookup lookup;
    for (const addrinfo *entry = list.get(); entry; entry = entry->ai_next) {
        char text[NI_MAXHOST] = {};
        getnameinfo(entry->ai_addr, entry->ai_addrlen, text, sizeof text, nullptr, 0, NI_NUMERICHOST);
        if (const auto address = IpAddress::parse(text))
            lookup.addresses.push_back(*address);
    }
    // Addresses are tried one after another, and a dead IPv6 route is the usual way to lose a time-out on each host.
    std::stable_partition(lookup.addresses.begin(), lookup.addresses.end(), std::mem_fn(&IpAddress::isV4));
    return lookup;
}

struct Resolver::Shared {
    struct Request {
        std::string host;
        std::function<void(Lookup)> done;
    };

    void work()
    {
        std::unique_lock lock(mutex);
        while (!requests.empty()) {
            const Request request = std::move(requests.front());
            requests.pop_front();
            lock.unlock();
            Lookup lookup = lookUp(request.host);
            lock.lock();
            if (!isClosed)
                request.done(std::move(lookup));
        }
        --threads;
    }

    LookUp lookUp;
    std::mutex mutex;
    std::deque<Request> requests;
    int threads = 0;
    bool isClosed = false;
};

Resolver::Resolver(LookUp lookUp) : m_shared(std::make_shared<Shared>())
{
    m_shared->lookUp = std::move(lookUp);
}

Resolver::~Resolver()
{
    const std::lock_guard lock(m_shared->mutex);
    m_shared->isClosed = true;
    m_shared->requests.clear();
}

void Resolver::resolve(std::string host, std::function<void(Lookup)> done)
{
    const std::lock_guard lock(m_shared->mutex);
    m_shared->requests.push_back({std::move(host), std::move(done)});
    if (m_shared->threads < mostThreads) {
        ++m_shared->threads;
        // A lookup cannot be interrupted, so nobody joins these.
        std::thread(&Shared::work, m_shared).detach();
    }
}

} // namespace cw
