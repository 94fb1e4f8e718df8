#include "monitor/CrawlFeed.h"

#include "base/DateTime.h"

namespace cw {

namespace {
// Another process may start a crawl at any time, so polling never stops.
constexpr int idleSlowdown = 5;
} // namespace

CrawlFeed::CrawlFeed(Controller &controller, QObject *parent) : QObject(parent), m_controller(controller)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &CrawlFeed::poll);
    connect(&controller, &Controller::changed, this, &CrawlFeed::poll);
    poll();
}

void CrawlFeed::watch(const QString &handle)
{
    m_watched = handle;
    poll();
}

void CrawlFeed::setHostQuery(const HostQuery &query)
{
    if (std::exchange(m_hostQuery, query) != query)
        poll();
}

void CrawlFeed::setEstimatesAll(bool estimatesAll)
{
    if (std::exchange(m_estimatesAll, estimatesAll) != estimatesAll)
        poll();
}

void CrawlFeed::send(Request request, ReplyHandler onReply)
{
    ask(std::move(request), this, [this, onReply = std::move(onReply)](const Reply &reply) {
        if (!reply)
            emit failed(reply.error().message);
        if (onReply)
            onReply(reply);
    });
}

void CrawlFeed::ask(Request request, QObject *context, ReplyHandler onReply)
{
    m_controller.submit(std::move(request), context, [this, onReply = std::move(onReply)](const Reply &reply) {
        onReply(reply);
        poll();
    });
}

void CrawlFeed::poll()
{
    m_isOutdated = std::exchange(m_isPolling, true);
    if (m_isOutdated)
        return;
    m_interval = CrawlStatus().pollInterval();
    // Both at once, so that they wait for the engine together. Replies come in order.
    const bool watches = !m_watched.isEmpty();
    m_controller.submit({.hosts = m_estimatesAll ? std::optional(HostQuery()) : std::nullopt}, this,
                        [this, watches](Reply reply) {
                            if (isUsable(reply)) {
                                m_crawls = std::move(*reply);
                                emit crawlsUpdated();
                            }
                            if (!watches)
                                finishPoll();
                        });
    if (watches)
        pollWatched();
}

void CrawlFeed::pollWatched()
{
    m_controller.submit({.handle = m_watched, .hosts = m_hostQuery}, this,
                        [this, handle = m_watched, query = m_hostQuery](const Reply &reply) {
                            // The next list of crawls shows that it has been deleted.
                            const bool isDeleted = getErrorMessage(reply) == crawls::noSuchCrawl(handle).message;
                            if (handle == m_watched && !isDeleted && isUsable(reply)) {
                                m_interval = reply->front().pollInterval();
                                emit watchedUpdated(reply->front(), query);
                            }
                            finishPoll();
                        });
}

void CrawlFeed::finishPoll()
{
    m_isPolling = false;
    const bool isBusy = std::ranges::any_of(
        m_crawls, [](const CrawlStatus &crawl) { return crawl.state == CrawlState::Running || crawl.loading > 0; });
    for (const CrawlStatus &crawl : m_crawls)
        m_interval = std::max(m_interval, crawl.pollInterval());
    m_timer.start(m_isOutdated ? Milliseconds(0) : isBusy ? m_interval : idleSlowdown * m_interval);
}

/// Reports a lasting error once, not at every poll.
bool CrawlFeed::isUsable(const Reply &reply)
{
    if (!reply && std::exchange(m_lastPollError, reply.error().message) != reply.error().message)
        emit failed(reply.error().message);
    return bool(reply);
}

QString captionOf(const CrawlStatus &crawl)
{
    return QString("%1, %2").arg(QLocale().toString(toDateTime(crawl.started), QLocale::ShortFormat), crawl.name);
}

} // namespace cw
