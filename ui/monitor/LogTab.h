#pragma once

#include "monitor/MonitorTab.h"
#include "store/Log.h"

class QPushButton;

namespace cw {

class CrawlFeed;
class GraphPane;
class LogFilterBar;
class LogModel;
class LogTable;
class PlainLabel;
class ReasonTable;

/// The log, and beside it the reasons or the graph, both of which filter it.
class LogTab : public MonitorTab
{
    Q_OBJECT

public:
    explicit LogTab(CrawlFeed &feed);

    void setFilter(const LogFilter &filter);

signals:
    void whyRequested(const QString &url);

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;
    void connectParts();
    void showGraph(bool isShown);
    void load();
    void showCount();

    CrawlFeed &m_feed;
    LogFilterBar *m_filter;
    LogModel *m_log;
    LogTable *m_table;
    ReasonTable *m_reasons;
    GraphPane *m_graph;
    PlainLabel *m_count;
    QPushButton *m_clear;
    WallTime m_lastRequeuing;
};

} // namespace cw
