#pragma once

#include "engine/CrawlStatus.h"
#include "widgets/Pacer.h"

namespace cw {

/// Tells when a view of a crawl's results is worth reading again.
class RefreshPace
{
public:
    bool isDue(const CrawlStatus &status)
    {
        const bool isRunning = status.state == CrawlState::Running;
        if (status.counts == m_counts || (isRunning && (m_isReading || !m_pacer.isDue())))
            return false;
        m_counts = status.counts;
        m_isReading = true;
        return true;
    }

    void finish()
    {
        m_isReading = false;
        m_pacer.finish();
    }

    void makeDue()
    {
        m_counts.reset();
        m_isReading = false;
        m_pacer.makeDue();
    }

private:
    Pacer m_pacer{Seconds(2)};
    std::optional<decltype(CrawlStatus::counts)> m_counts;
    bool m_isReading = false;
};

} // namespace cw
