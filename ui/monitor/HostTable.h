#pragma once

#include "monitor/CrawlFeed.h"
#include "widgets/GridModel.h"
#include "widgets/TableView.h"

namespace cw {

/// A crawl's hosts. The engine sorts them and sends only the rows around the visible ones.
class HostTable : public TableView
{
    Q_OBJECT

public:
    explicit HostTable(CrawlFeed &feed);

    void clear();
    void apply(const CrawlStatus &status, const HostQuery &query);
    void setNameFilter(const QString &text);

    /// As it was last seen: it stays chosen while it is out of sight. Its name is empty if there is none.
    const HostStatus &chosen() const { return m_chosen; }

signals:
    void chosenUpdated();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    HostTable(CrawlFeed &feed, GridModel *rows);

    void request();
    void choose(const QString &host);

    CrawlFeed &m_feed;
    GridModel *m_rows;
    HostQuery m_query;
    std::vector<HostStatus> m_hosts;
    HostStatus m_chosen;
    bool m_isApplying = false;
};

} // namespace cw
