#include "engine/NetworkWatch.h"

#include "engine/Lane.h"

namespace cw {

void NetworkWatch::noteAnswer(Lane &lane, TimePoint asked)
{
    m_lastAsked = std::max(m_lastAsked, asked);
    settle(&lane);
}

Clock::duration NetworkWatch::noteLoss(TimePoint now)
{
    m_lostSince = m_lostSince.value_or(now);
    return now - *m_lostSince;
}

void NetworkWatch::dismiss(const Lane &lane)
{
    if (&lane == m_witness)
        settle(nullptr);
}

void NetworkWatch::settle(Lane *witness)
{
    m_witness = witness;
    m_lostSince.reset();
    for (Lane *lane : std::exchange(m_waiting, {}))
        lane->wake();
}

} // namespace cw
