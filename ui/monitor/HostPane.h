#pragma once

#include "monitor/CrawlFeed.h"
#include "store/Views.h"
#include "widgets/BackgroundRead.h"
#include "widgets/Pacer.h"

#include <QWidget>

class QLineEdit;

namespace cw {

class GridModel;
class PlainLabel;
class TableView;

/// One host: its commands, and the URLs that are next in its queue.
class HostPane : public QWidget
{
    Q_OBJECT

public:
    explicit HostPane(CrawlFeed &feed);

    void setHost(const QString &handle, const HostStatus &host);
    /// Those on the host as a whole.
    QList<QAction *> hostActions() const { return {m_pause, m_delay, m_drop, m_retry, m_showLog}; }

signals:
    void logRequested(const QString &host);
    void whyRequested(const QString &url);

private:
    void connectActions();
    void send(Command command, std::optional<int64_t> delayMs = {});
    void askForDelay();
    void read();
    void showQueue(const std::vector<UrlRow> &queue);

    CrawlFeed &m_feed;
    QString m_handle;
    HostStatus m_host;
    QAction *m_pause;
    QAction *m_delay;
    QAction *m_drop;
    QAction *m_retry;
    QAction *m_showLog;
    QAction *m_moveToFront;
    PlainLabel *m_caption;
    QLineEdit *m_filter;
    GridModel *m_queue;
    TableView *m_table;
    Pacer m_pacer{Milliseconds(500)};
    BackgroundRead<std::vector<UrlRow>> m_read;
};

} // namespace cw
