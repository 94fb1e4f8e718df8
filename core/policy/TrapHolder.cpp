#include "policy/TrapHolder.h"

#include <algorithm>

namespace cw {

TrapHolder::TrapHolder(std::vector<Trap> traps) : m_traps(std::move(traps))
{
    compile();
}

void TrapHolder::add(Trap trap)
{
    const auto covers = [&trap](const Trap &known) {
        return known.pattern == trap.pattern || (known.isReleased && known.group == trap.group);
    };
    if (std::ranges::any_of(m_traps, covers))
        return;
    m_traps.push_back(std::move(trap));
    compile();
}

void TrapHolder::release(size_t index)
{
    m_traps.at(index).isReleased = true;
    compile();
}

void TrapHolder::count(std::string_view pattern, int64_t change)
{
    if (const auto trap = std::ranges::find(m_traps, pattern, &Trap::pattern); trap != m_traps.end())
        trap->held += change;
}

void TrapHolder::compile()
{
    Lines patterns;
    for (const Trap &trap : m_traps) {
        if (!trap.isReleased)
            patterns.push_back(trap.pattern);
    }
    m_held.emplace(patterns);
}

} // namespace cw
