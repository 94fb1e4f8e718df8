#pragma once

#include "service/Controller.h"

namespace cw {

/// The window's view of the crawls: it sends commands, and fetches snapshots a few times a second while any is running.
class CrawlFeed : public QObject
{
    Q_OBJECT

public:
    explicit CrawlFeed(Controller &controller, QObject *parent = nullptr);

    /// Newest first.
    const std::vector<CrawlStatus> &crawls() const { return m_crawls; }
    const Workspace &workspace() const { return m_controller.workspace(); }
    const NetworkSetup &networkSetup() const { return m_controller.networkSetup(); }
    /// Also fetch this crawl's details; empty for none.
    void watch(const QString &handle);
    /// Which of the watched crawl's hosts to fetch.
    void setHostQuery(const HostQuery &query);
    /// Whether crawls() has the estimates of the running ones.
    void setEstimatesAll(bool estimatesAll);
    /// The probe whose course the preview shows, so that it needs no notice.
    const QString &probeInSight() const { return m_probeInSight; }
    void setProbeInSight(const QString &handle) { m_probeInSight = handle; }
    /// An error also goes to failed().
    void send(Request request, ReplyHandler onReply = {});
    /// The error is left to `onReply`, which does not run if `context` is gone by then.
    void ask(Request request, QObject *context, ReplyHandler onReply);

signals:
    void crawlsUpdated();
    void watchedUpdated(const cw::CrawlStatus &status, const cw::HostQuery &query);
    void failed(const QString &message);

private:
    void poll();
    void pollWatched();
    void finishPoll();
    bool isUsable(const Reply &reply);

    Controller &m_controller;
    QTimer m_timer;
    std::vector<CrawlStatus> m_crawls;
    QString m_watched;
    QString m_probeInSight;
    HostQuery m_hostQuery;
    Milliseconds m_interval{0};
    bool m_estimatesAll = false;
    QString m_lastPollError;
    bool m_isPolling = false;
    bool m_isOutdated = false;
};

/// Tells a crawl from the other runs of its profile.
QString captionOf(const CrawlStatus &crawl);

} // namespace cw
