#pragma once

#include "engine/NetworkServices.h"

#include <list>
#include <stop_token>

namespace cw {

/// One crawl's loads of file and smb URLs, which block and so run on other threads. Lives on the network thread.
class FileLoads
{
public:
    explicit FileLoads(NetworkServices &services) : m_services(services) {}

    /// `done` is called exactly once, on the network thread.
    void start(const LoadJob &job, LoadCompletion done);
    /// For good.
    void cancel();

private:
    NetworkServices &m_services;
    std::stop_source m_stopSource;
    std::list<LoadCompletion> m_running;
};

} // namespace cw
