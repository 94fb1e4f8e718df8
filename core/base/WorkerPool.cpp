#include "base/WorkerPool.h"

#include "base/ThreadPriority.h"

namespace cw {

WorkerPool::WorkerPool(unsigned threadCount)
{
    for (unsigned i = 0; i < threadCount; ++i) {
        m_threads.emplace_back([this] {
            lowerThreadPriority(ThreadPriority::Pool);
            while (Mailbox::Work work = m_mailbox.take())
                work();
        });
    }
}

void WorkerPool::stop()
{
    m_mailbox.close();
    m_threads.clear();
}

} // namespace cw
