#pragma once

#include "monitor/CrawlFeed.h"

#include <QHash>
#include <QWidget>

namespace cw {

class Banner;

/// Tells the user, wherever they are in the window, that a crawl has ended or needs attention, and offers to resume the
/// crawls that the last exit interrupted.
class Notices : public QWidget
{
    Q_OBJECT

public:
    explicit Notices(CrawlFeed &feed);

    /// The crawl whose page is open. That page says it all, so it needs no banner.
    void setShownCrawl(const QString &handle);

signals:
    void crawlChosen(const QString &handle);

private:
    struct Seen {
        bool hasEnded = false;
        bool needsAttention = false;
    };

    void review();
    void announce(const CrawlStatus &crawl, const QString &text);
    void sendToInterrupted(Command command);

    CrawlFeed &m_feed;
    Banner *m_news;
    Banner *m_offer;
    QString m_shown;
    QString m_announced;
    /// Nothing before the first snapshot, whose crawls are no news.
    std::optional<QHash<QString, Seen>> m_seen;
};

} // namespace cw
