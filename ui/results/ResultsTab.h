#pragma once

#include "monitor/MonitorTab.h"
#include "results/RefreshPace.h"
#include "store/Workspace.h"

class QComboBox;
class QLineEdit;
class QStackedWidget;

namespace cw {

class PagePane;
class PlainLabel;
class ResultActions;
class ResultTable;

/// A crawl's pages and the reports on them, above the page that is selected.
class ResultsTab : public MonitorTab
{
    Q_OBJECT

public:
    ResultsTab(const Workspace &workspace, ResultActions &actions);

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;
    void load();
    void showPage();
    ResultTable &table() const;

    QComboBox *m_view;
    QLineEdit *m_filter;
    PlainLabel *m_summary;
    QStackedWidget *m_tables;
    PagePane *m_pane;
    RefreshPace m_pace;
};

} // namespace cw
