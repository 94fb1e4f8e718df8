#include "fetch/DevTools.h"

#include "base/Tr.h"

#include <QFile>
#include <QJsonDocument>
#include <QStandardPaths>

#include <atomic>
#include <pwd.h>
#include <unistd.h>

namespace cw {

namespace {

QStringList argumentsFor(const QString &folder)
{
    QStringList arguments{
        "--headless", "--remote-debugging-pipe", "--user-data-dir=" + folder, "--no-startup-window", "--no-first-run",
        "--disable-gpu", "--disable-background-networking", "--disable-component-update", "--disable-sync",
        "--disable-extensions", "--disable-breakpad", "--disable-quic", "--password-store=basic", "--mute-audio",
        "--log-level=2", "--blink-settings=imagesEnabled=false",
        // WebSockets, workers and WebRTC pass the interception of requests by. They meet a proxy that does not exist.
        "--proxy-server=http://proxy.invalid", "--proxy-bypass-list=<-loopback>",
        "--host-resolver-rules=MAP * ~NOTFOUND", "--webrtc-ip-handling-policy=disable_non_proxied_udp"};
    // Without the first three, a tab keeps its frame from page to page, which is faster.
    const QStringList unwanted{"RenderDocument", "BackForwardCache", "ProactivelySwapBrowsingInstance",
                               "OptimizationHints", "MediaRouter",
                               // These would turn the address of an http page into https.
                               "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"};
    arguments << "--disable-features=" + unwanted.join(',');
    return arguments;
}

/// Set once a browser under root has ended because the system lets no unprivileged user create a sandbox.
std::atomic<bool> isSandboxUnavailable = false;

/// Chromium refuses to create its sandbox as root, so root starts it as the user nobody, who gets `directory`.
QStringList buildCommand(const QString &browser, const QString &directory)
{
    QStringList command = QStringList{browser} + argumentsFor(directory);
    if (geteuid() != 0)
        return command;
    const passwd *const nobody = getpwnam("nobody");
    // This fails in a user namespace that has no other user.
    if (!nobody || chown(QFile::encodeName(directory), nobody->pw_uid, nobody->pw_gid) != 0)
        return command << "--no-sandbox";
    if (isSandboxUnavailable)
        command << "--no-sandbox";
    return QStringList{"/usr/bin/setpriv", QString("--reuid=%1").arg(nobody->pw_uid),
                       QString("--regid=%1").arg(nobody->pw_gid), "--clear-groups"} +
           command;
}

} // namespace

Result<QString> findBrowser(const QString &chosen)
{
    const QStringList usual{"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"};
    for (const QString &name : chosen.isEmpty() ? usual : QStringList{chosen}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    if (!chosen.isEmpty())
        return Error{Tr::tr("The browser %1, which the settings name, is not a program.").arg(chosen)};
    return Error{Tr::tr(
        "renderer=chrome needs Chromium or Chrome, and neither is on PATH. Install one, or name it in the settings.")};
}

Result<std::unique_ptr<DevTools>> DevTools::start(const QString &browser, Poster post, Events events)
{
    std::unique_ptr<DevTools> tools(new DevTools(std::move(post), std::move(events)));
    if (!tools->m_folder.isValid())
        return Error{tools->m_folder.errorString()};
    // It is killed in the end, so all that it writes must lie in the folder that we remove.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *variable : {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(variable, tools->m_folder.path());
    const QStringList command = buildCommand(browser, tools->m_folder.path());
    auto process = ChildProcess::start(command.front(), command.mid(1), tools->errorFile(), environment);
    if (!process)
        return process.error();
    tools->m_process = std::move(*process);
    tools->m_reader = std::jthread(&DevTools::read, tools.get(), std::weak_ptr(tools->m_lifetime));
    return tools;
}

DevTools::~DevTools()
{
    if (m_process)
        m_process->hangUp();
}

void DevTools::send(const QString &session, const char *method, QJsonObject parameters, Reply reply)
{
    QJsonObject message{{"id", ++m_lastId}, {"method", method}, {"params", std::move(parameters)}};
    if (!session.isEmpty())
        message.insert("sessionId", session);
    if (reply)
        m_replies.emplace(m_lastId, std::move(reply));
    m_writer.post([this, message = std::move(message)] {
        const QByteArray json = QJsonDocument(message).toJson(QJsonDocument::Compact);
        // The null after it ends the message.
        m_process->write({json.constData(), size_t(json.size()) + 1});
    });
}

void DevTools::read(const std::weak_ptr<void> &lifetime)
{
    std::string bytes;
    for (size_t searched = 0; m_process->read(bytes); searched = bytes.size()) {
        for (size_t end = bytes.find('\0', searched); end != std::string::npos; end = bytes.find('\0')) {
            m_post([this, lifetime,
                    message = QJsonDocument::fromJson(QByteArray::fromRawData(bytes.data(), qsizetype(end))).object()] {
                if (!lifetime.expired())
                    take(message);
            });
            bytes.erase(0, end + 1);
        }
    }
    QFile errors(errorFile());
    const QString errorText = errors.open(QIODevice::ReadOnly) ? errors.readAll() : QByteArray();
    if (errorText.contains("No usable sandbox") || errorText.contains("Failed to move to new namespace"))
        isSandboxUnavailable = true;
    m_post([lifetime, ended = m_events.ended, cause = errorText.trimmed().section('\n', -1).left(300)] {
        if (!lifetime.expired())
            ended(cause);
    });
}

void DevTools::take(const QJsonObject &message)
{
    if (!message.contains("id"))
        m_events.event(message["sessionId"].toString(), message["method"].toString(), message["params"].toObject());
    else if (auto waiting = m_replies.extract(message["id"].toInteger()))
        waiting.mapped()(message["result"].toObject());
}

} // namespace cw
