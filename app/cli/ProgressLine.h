#pragma once

#include "engine/CrawlStatus.h"

namespace cw::cli {

/// Progress on standard error: one line that updates on a terminal, and a line now and then in a log.
class ProgressLine
{
public:
    ProgressLine();
    ~ProgressLine() { clearLine(); }

    /// Whether the next status will be shown, and so should have its estimate.
    bool isDue() const { return Clock::now() >= m_nextLine; }
    void show(const CrawlStatus &status, bool hasEstimate);

private:
    void clearLine() const;

    const bool m_isTerminal;
    TimePoint m_nextLine;
    QStringList m_shownNotes;
};

} // namespace cw::cli
