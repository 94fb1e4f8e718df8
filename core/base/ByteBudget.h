#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <utility>

namespace cw {

/// Counts the bytes that the stages of a pipeline hold, so that its first stage can wait for its last. Thread-safe.
class ByteBudget
{
public:
    /// A share of the budget, given back on destruction.
    class Lease
    {
    public:
        Lease() = default;
        explicit Lease(ByteBudget &budget) : m_budget(&budget) {}
        Lease(Lease &&other) noexcept : m_budget(other.m_budget), m_bytes(std::exchange(other.m_bytes, 0)) {}
        Lease &operator=(Lease &&other) noexcept
        {
            std::swap(m_budget, other.m_budget);
            std::swap(m_bytes, other.m_bytes);
            return *this;
        }
        ~Lease() { resize(0); }

        void resize(size_t bytes)
        {
            if (m_budget && bytes != m_bytes)
                m_budget->add(int64_t(bytes) - int64_t(std::exchange(m_bytes, bytes)));
        }

    private:
        ByteBudget *m_budget = nullptr;
        size_t m_bytes = 0;
    };

    /// `onRoom` runs on whichever thread brings the total back under the limit.
    ByteBudget(int64_t limit, std::function<void()> onRoom) : m_limit(limit), m_onRoom(std::move(onRoom)) {}

    bool isSpent() const { return m_used >= m_limit; }
    /// By what was already under way when it was spent.
    bool isOverspent() const { return m_used / 2 >= m_limit; }

private:
    void add(int64_t bytes)
    {
        const int64_t before = m_used.fetch_add(bytes);
        if (before >= m_limit && before + bytes < m_limit)
            m_onRoom();
    }

    const int64_t m_limit;
    const std::function<void()> m_onRoom;
    std::atomic<int64_t> m_used = 0;
};

} // namespace cw
