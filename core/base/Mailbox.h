#pragma once

#include "base/Clock.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

namespace cw {

/// Work that any thread may post and other threads run, in order. Its size is bounded by its users' ByteBudget.
class Mailbox
{
public:
    using Work = std::move_only_function<void()>;

    /// Returns whether the mailbox was empty. Work posted after close() is dropped.
    bool post(Work work);
    /// Costs the poster one wake-up for all of it.
    void postAll(std::vector<Work> batch);

    /// Blocks until there is work. Empty once the mailbox is closed.
    Work take();

    /// Everything posted so far, waiting until the deadline if there is nothing yet.
    std::deque<Work> takeAll(TimePoint deadline = {});

    void close();

private:
    std::mutex m_mutex;
    std::condition_variable m_posted;
    std::deque<Work> m_work;
    bool m_closed = false;
};

} // namespace cw
