#include "base/Mailbox.h"

#include <algorithm>
#include <utility>

namespace cw {

bool Mailbox::post(Work work)
{
    std::unique_lock lock(m_mutex);
    if (m_closed)
        return false;
    const bool wasEmpty = m_work.empty();
    m_work.push_back(std::move(work));
    lock.unlock();
    m_posted.notify_one();
    return wasEmpty;
}

void Mailbox::postAll(std::vector<Work> batch)
{
    std::unique_lock lock(m_mutex);
    if (m_closed || batch.empty())
        return;
    std::ranges::move(batch, std::back_inserter(m_work));
    lock.unlock();
    m_posted.notify_one();
}

Mailbox::Work Mailbox::take()
{
    std::unique_lock lock(m_mutex);
    m_posted.wait(lock, [this] { return m_closed || !m_work.empty(); });
    if (m_closed)
        return {};
    Work work = std::move(m_work.front());
    m_work.pop_front();
    const bool hasMore = !m_work.empty();
    lock.unlock();
    // postAll() wakes only one.
    if (hasMore)
        m_posted.notify_one();
    return work;
}

std::deque<Mailbox::Work> Mailbox::takeAll(TimePoint deadline)
{
    std::unique_lock lock(m_mutex);
    if (deadline != TimePoint())
        m_posted.wait_until(lock, deadline, [this] { return m_closed || !m_work.empty(); });
    return std::exchange(m_work, {});
}

void Mailbox::close()
{
    std::deque<Work> dropped; // Destroyed outside the lock: destructors may post.
    {
        const std::lock_guard lock(m_mutex);
        m_closed = true;
        dropped.swap(m_work);
    }
    m_posted.notify_all();
}

} // namespace cw
