#pragma once

#include "base/Mailbox.h"

#include <thread>
#include <vector>

namespace cw {

/// A fixed set of threads for CPU work. Work that has not begun when the pool stops is dropped.
class WorkerPool
{
public:
    explicit WorkerPool(unsigned threadCount);
    ~WorkerPool() { stop(); }

    void post(Mailbox::Work work) { m_mailbox.post(std::move(work)); }
    void postAll(std::vector<Mailbox::Work> batch) { m_mailbox.postAll(std::move(batch)); }
    void stop();

private:
    Mailbox m_mailbox;
    std::vector<std::jthread> m_threads;
};

} // namespace cw
