#include "monitor/Notices.h"

#include "widgets/Banner.h"
#include "widgets/Layouts.h"

#include <QApplication>
#include <QPushButton>

namespace cw {

Notices::Notices(CrawlFeed &feed)
    : m_feed(feed), m_news(new Banner(Outcome::Queued, Banner::Closing::ByUser)),
      m_offer(new Banner(Outcome::Queued, Banner::Closing::ByUser))
{
    m_news->setObjectName("news");
    m_offer->setObjectName("resumeOffer");
    setLayout(columnOf({m_offer, m_news}));
    layout()->setContentsMargins({});
    connect(m_news->addButton("showNewsButton", tr("Show")), &QPushButton::clicked, this,
            [this] { emit crawlChosen(m_announced); });
    connect(m_offer->addButton("resumeInterruptedButton", tr("Resume")), &QPushButton::clicked, this,
            [this] { sendToInterrupted(Command::Resume); });
    connect(m_offer, &Banner::dismissed, this, [this] { sendToInterrupted(Command::Pause); });
    connect(&feed, &CrawlFeed::crawlsUpdated, this, &Notices::review);
}

void Notices::setShownCrawl(const QString &handle)
{
    m_shown = handle;
    if (handle == m_announced)
        m_news->setText({});
}

void Notices::review()
{
    QHash<QString, Seen> seen;
    QStringList interrupted;
    for (const CrawlStatus &crawl : m_feed.crawls()) {
        const Seen now = seen[crawl.handle] = {crawl.hasEnded(), !crawl.attention.isEmpty()};
        const Seen before = m_seen ? m_seen->value(crawl.handle) : now;
        if (crawl.wasInterrupted)
            interrupted << crawl.name;
        // The user knows of a termination.
        if (now.hasEnded && !before.hasEnded && crawl.state != CrawlState::Terminated) {
            announce(crawl, crawl.state == CrawlState::Failed
                                ? tr("The crawl \"%1\" has failed.").arg(crawl.name)
                                : tr("The crawl \"%1\" has finished. Pages loaded: %2.")
                                      .arg(crawl.name, locale().toString(qint64(crawl.pages))));
        } else if (now.needsAttention && !before.needsAttention) {
            announce(crawl, tr("The crawl \"%1\" needs attention.").arg(crawl.name));
        }
    }
    m_seen = std::move(seen);
    m_offer->setText(
        interrupted.isEmpty()
            ? QString()
            : tr("These crawls were still running when Crawlwright ended: %1").arg(interrupted.join(", ")));
}

void Notices::announce(const CrawlStatus &crawl, const QString &text)
{
    QApplication::alert(window());
    if (crawl.handle == m_shown || crawl.handle == m_feed.probeInSight())
        return;
    m_announced = crawl.handle;
    m_news->setText((text + ' ' + crawl.attention.value(0)).trimmed());
}

void Notices::sendToInterrupted(Command command)
{
    for (const CrawlStatus &crawl : m_feed.crawls()) {
        if (crawl.wasInterrupted)
            m_feed.send({.command = command, .handle = crawl.handle});
    }
}

} // namespace cw
