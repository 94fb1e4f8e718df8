#pragma once

#include "base/Language.h"
#include "base/ThreadPriority.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <stop_token>

namespace cw {

/// Larger than the number of cores, because some jobs only wait for a server and must not hold up the others.
inline QThreadPool &backgroundPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(16);
        return created;
    }();
    return *pool;
}

/// Runs jobs off the window's thread, one at a time. Only the newest job's result is delivered: an older one is asked
/// to stop, or skipped if it has not begun.
template <typename Value>
class Background
{
public:
    using Job = std::function<Value(const std::stop_token &)>;

    explicit Background(std::function<void(Value)> deliver) : m_deliver(std::move(deliver))
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
            const bool isCancelled = std::exchange(m_stopSource, std::stop_source(std::nostopstate)).stop_requested();
            if (m_next)
                start(std::exchange(m_next, {}));
            else if (!isCancelled)
                m_deliver(m_watcher.result());
        });
    }

    ~Background() { cancel(); }
    Background(const Background &) = delete;
    Background &operator=(const Background &) = delete;

    bool isBusy() const { return m_stopSource.stop_possible(); }

    void start(Job job)
    {
        cancel();
        if (isBusy()) {
            m_next = std::move(job);
            return;
        }
        m_stopSource = {};
        m_watcher.setFuture(
            QtConcurrent::run(&backgroundPool(), [job = std::move(job), stopToken = m_stopSource.get_token(),
                                                  language = threadLanguage()] {
                const LanguageScope scope(language);
                lowerThreadPriority(ThreadPriority::Engine);
                return job(stopToken);
            }));
    }

    void cancel()
    {
        m_next = nullptr;
        m_stopSource.request_stop();
    }

private:
    const std::function<void(Value)> m_deliver;
    QFutureWatcher<Value> m_watcher;
    Job m_next;
    /// Of the job that is running; without a stop state if none is.
    std::stop_source m_stopSource{std::nostopstate};
};

} // namespace cw
