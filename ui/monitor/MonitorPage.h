#pragma once

#include "engine/CrawlStatus.h"

#include <QWidget>

class QTabWidget;

namespace cw {

class Banner;
class CountsPanel;
class CrawlActions;
class CrawlFeed;
class PlainLabel;
class ResultActions;

/// One crawl: its state, commands and counts, above the tabs that go into detail.
class MonitorPage : public QWidget
{
    Q_OBJECT

public:
    MonitorPage(CrawlFeed &feed, const CrawlActions &actions, ResultActions &results);

    /// The status has the hosts that the query asked for.
    void apply(const CrawlStatus &status, const HostQuery &query = {});

private:
    QLayout *createHeader(const CrawlActions &actions, const ResultActions &results);
    void feedTab();

    PlainLabel *m_title;
    PlainLabel *m_state;
    Banner *m_attention;
    Banner *m_notes;
    CountsPanel *m_counts;
    QTabWidget *m_tabs;
    CrawlStatus m_status;
    HostQuery m_query;
};

} // namespace cw
