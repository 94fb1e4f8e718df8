#pragma once

#include "monitor/MonitorTab.h"
#include "results/RefreshPace.h"
#include "widgets/BackgroundRead.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace cw {

class CrawlFeed;
class PlainLabel;
class ReportTable;
class ResultActions;

/// What differs from another crawl, above the changes to the text of the page that is selected.
class CompareTab : public MonitorTab
{
    Q_OBJECT

public:
    CompareTab(CrawlFeed &feed, ResultActions &actions);

private:
    void begin() override;
    void apply(const CrawlStatus &status, const HostQuery &query) override;
    void listOthers(const CrawlStatus &status);
    void load();
    void readText();

    CrawlFeed &m_feed;
    QComboBox *m_other;
    QLineEdit *m_filter;
    PlainLabel *m_summary;
    QPushButton *m_export;
    ReportTable *m_table;
    QPlainTextEdit *m_text;
    QStringList m_listed;
    RefreshPace m_pace;
    BackgroundRead<QStringList> m_textRead;
};

} // namespace cw
