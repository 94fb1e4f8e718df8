#pragma once

#include "base/ChildProcess.h"
#include "base/WorkerPool.h"

#include <QJsonObject>
#include <QTemporaryDir>

#include <map>

namespace cw {

/// Runs work on the thread that owns the browser. Thread-safe.
using Poster = std::function<void(Mailbox::Work)>;

/// The installed Chromium or Chrome, unless `chosen` names another; or an error that says what to do.
Result<QString> findBrowser(const QString &chosen);

/// A headless browser that cannot reach any network, and the pipe to it. Its JSON is read and written on threads of its
/// own; all else happens on its owner's.
class DevTools
{
public:
    using Reply = std::function<void(const QJsonObject &result)>;
    struct Events {
        std::function<void(const QString &session, const QString &method, const QJsonObject &parameters)> event;
        /// With the last words of the browser.
        std::function<void(const QString &cause)> ended;
    };

    static Result<std::unique_ptr<DevTools>> start(const QString &browser, Poster post, Events events);
    ~DevTools();

    /// An empty session is the browser's own. After an error, the result is empty.
    void send(const QString &session, const char *method, QJsonObject parameters = {}, Reply reply = {});

private:
    DevTools(Poster post, Events events) : m_post(std::move(post)), m_events(std::move(events)) {}

    void read(const std::weak_ptr<void> &lifetime);
    void take(const QJsonObject &message);
    QString errorFile() const { return m_folder.filePath("errors.log"); }

    const Poster m_post;
    const Events m_events;
    const QTemporaryDir m_folder;
    const std::shared_ptr<void> m_lifetime = std::make_shared<char>();
    std::map<qint64, Reply> m_replies;
    qint64 m_lastId = 0;
    std::unique_ptr<ChildProcess> m_process;
    WorkerPool m_writer{1};
    std::jthread m_reader;
};

} // namespace cw
