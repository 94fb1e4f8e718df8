#pragma once

#include "fetch/DevTools.h"
#include "fetch/Rendering.h"

namespace cw {

/// A tab with a process and storage of its own, which renders one page after another.
///
/// The page's clock is virtual: it stands still during requests and skips idle time. So the page is read when five of
/// its seconds have passed, however little that took.
class Tab
{
public:
    /// `onFree` runs when it has finished a job.
    Tab(DevTools &tools, std::function<void()> onFree);
    ~Tab();
    Tab(const Tab &) = delete;
    Tab &operator=(const Tab &) = delete;

    const QString &session() const { return m_session; }
    bool isBusy() const { return m_job.has_value(); }
    /// It has failed, its page has tried to leave, or it may have gathered too much memory.
    bool isWornOut() const;

    void render(RenderJob job);
    void takeEvent(const QString &method, const QJsonObject &parameters);
    /// When its job counts as hung.
    TimePoint deadline() const;
    /// Ends its job, if it has one, and wears it out.
    void fail(LoadFailure failure, std::string cause);

private:
    /// The reply is dropped if `lifetime` has expired.
    void send(const QString &session, const char *method, QJsonObject parameters, const std::shared_ptr<void> &lifetime,
              DevTools::Reply reply);
    void attach(const QString &target);
    void navigate(const RenderJob &job);
    void noteDeparture(const QJsonObject &navigation);
    void intercept(const QJsonObject &paused, const RenderJob &job);
    void answer(const QJsonValue &request, const LoadResult &response);
    void readDocument(size_t maxBodyBytes);
    void finish(LoadResult result);

    DevTools &m_tools;
    const std::function<void()> m_onFree;
    const std::shared_ptr<void> m_lifetime = std::make_shared<char>();
    QString m_context;
    QString m_target;
    QString m_session;
    int m_pages = 0;
    bool m_hasFailed = false;

    std::optional<RenderJob> m_job;
    std::shared_ptr<void> m_jobLifetime;
    TimePoint m_started;
    TimePoint m_lastProgress;
    bool m_hasServedPage = false;
    int m_requests = 0;
    int m_pending = 0;
    /// Where the page has tried to go.
    QString m_departure;
};

} // namespace cw
