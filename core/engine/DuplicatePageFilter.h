#pragma once

#include "engine/NetworkThread.h"
#include "engine/Recorder.h"
#include "policy/indexing/DuplicatePageDetector.h"

namespace cw {

/// Runs a crawl's DuplicatePageDetector on the writer thread, and sends its probes. A page that awaits a probe is not
/// recorded: its visit stays queued, so a crash loses nothing, and its links are not followed meanwhile.
class DuplicatePageFilter
{
public:
    /// `run` is the crawl's present one, and may be replaced between calls.
    DuplicatePageFilter(NetworkThread &network, Recorder &recorder, const RunPointer &run);

    /// Records `findings`, or else returns false and keeps a copy until takeProbe() or releaseDeferred() returns it.
    bool record(const Findings &findings);
    /// Returns the findings that have awaited this probe. Pass each to record() again.
    std::vector<Findings> takeProbe(const Findings &probe);
    /// Returns all deferred findings, changed so that recording them queues their URLs again.
    std::vector<Findings> releaseDeferred();

private:
    NetworkThread &m_network;
    Recorder &m_recorder;
    const RunPointer &m_run;
    DuplicatePageDetector m_detector;
    /// By the URL of a probe that is under way.
    StringMap<std::vector<Findings>> m_deferred;
};

} // namespace cw
