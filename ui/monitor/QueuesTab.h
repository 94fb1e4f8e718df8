#pragma once

#include "monitor/MonitorTab.h"

class QLineEdit;

namespace cw {

class CrawlFeed;
class GridModel;
class HostPane;
class HostTable;
class PlainLabel;

/// The hosts, the chosen one's queue, and the transfers in flight.
class QueuesTab : public MonitorTab
{
    Q_OBJECT

public:
    explicit QueuesTab(CrawlFeed &feed);

signals:
    void logRequested(const QString &host);
    void whyRequested(const QString &url);

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;

    QLineEdit *m_filter;
    PlainLabel *m_hostsCaption;
    HostTable *m_hosts;
    HostPane *m_pane;
    GridModel *m_transfers;
};

} // namespace cw
