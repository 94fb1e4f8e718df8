#pragma once

#include "policy/TrapDetector.h"
#include "profile/PatternSet.h"

namespace cw {

/// The traps of one crawl, and the URLs that they hold.
class TrapHolder
{
public:
    explicit TrapHolder(std::vector<Trap> traps = {});

    TrapDetector &detector() { return m_detector; }
    const std::vector<Trap> &all() const { return m_traps; }
    bool holdsAny() const { return m_held && !m_held->isEmpty(); }
    /// The pattern of the trap that holds the URL, if one does.
    std::optional<std::string_view> holderOf(const Url &url) const
    {
        return m_held ? m_held->firstMatch(url.href()) : std::nullopt;
    }

    /// Does nothing if it is known, or if the user has released its group.
    void add(Trap trap);
    void release(size_t index);
    void count(std::string_view pattern, int64_t change);

private:
    void compile();

    TrapDetector m_detector;
    std::vector<Trap> m_traps;
    std::optional<PatternSet> m_held;
};

} // namespace cw
