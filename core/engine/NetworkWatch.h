#pragma once

#include "base/Clock.h"

#include <optional>
#include <set>

namespace cw {

class Lane;

/// Tells a lost network from hosts that have died, for one crawl. A host that gives no sign of life is to blame only if
/// another has answered since. To find that out, the lane that was answered last is the witness, and is asked again.
class NetworkWatch
{
public:
    /// Null if no host has answered yet, or if that one can no longer be asked.
    Lane *witness() const { return m_witness; }
    /// To a request that began after this time.
    bool hasAnswerSince(TimePoint time) const { return m_lastAsked > time; }
    bool isNetworkLost() const { return m_lostSince.has_value(); }

    void noteAnswer(Lane &lane, TimePoint asked);
    /// The witness has used up its retries too. Returns for how long that has been so.
    Clock::duration noteLoss(TimePoint now);
    void dismiss(const Lane &lane);
    /// Wakes the lane at the next answer, or when the witness is dismissed.
    void await(Lane &lane) { m_waiting.insert(&lane); }

private:
    void settle(Lane *witness);

    Lane *m_witness = nullptr;
    TimePoint m_lastAsked;
    std::optional<TimePoint> m_lostSince;
    std::set<Lane *> m_waiting;
};

} // namespace cw
