#pragma once

#include "engine/CrawlStatus.h"

#include <QWidget>

namespace cw {

/// One view of a crawl. It gets snapshots only while it is in sight.
class MonitorTab : public QWidget
{
public:
    void take(const CrawlStatus &status, const HostQuery &query)
    {
        if (std::exchange(m_handle, status.handle) != status.handle)
            begin();
        apply(status, query);
    }

protected:
    const QString &handle() const { return m_handle; }

    /// The next snapshot is of another crawl.
    virtual void begin() = 0;
    /// The status has the hosts that the query asked for.
    virtual void apply(const CrawlStatus &status, const HostQuery &query) = 0;

private:
    QString m_handle;
};

} // namespace cw
