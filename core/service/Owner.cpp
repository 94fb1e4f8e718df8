#include "service/Owner.h"

#include "base/JsonLine.h"
#include "base/Tr.h"
#include "service/Protocol.h"

#include <QJsonDocument>
#include <QLocalSocket>
#include <QPointer>

namespace cw {

namespace {
constexpr QLatin1StringView socketName("crawlwright.socket");
}

Owner::Owner(const Workspace &workspace) : m_workspace(workspace), m_lock(workspace.folder()) {}

Owner::~Owner()
{
    // The guests learn first that they must look for a new owner, and the lock goes last.
    if (m_server) {
        m_server.reset();
        QFile::remove(m_workspace.socketPointerFile());
    }
    m_engine.reset();
}

Result<std::unique_ptr<Owner>> Owner::claim(const Workspace &workspace, const NetworkSetup &setup)
{
    if (const Status created = workspace.create(); !created)
        return created.error();
    std::unique_ptr<Owner> owner(new Owner(workspace));
    if (!owner->m_lock.tryLock()) {
        if (owner->m_lock.fault().isEmpty())
            return std::unique_ptr<Owner>();
        return workspace.unusable(owner->m_lock.fault());
    }
    auto engine = Engine::open(workspace, setup, [self = owner.get()] {
        QMetaObject::invokeMethod(self, &Owner::changed, Qt::QueuedConnection);
    });
    if (!engine)
        return engine.error();
    owner->m_engine = std::move(*engine);
    if (const Status listening = owner->listen(); !listening)
        return listening.error();
    return owner;
}

Status Owner::listen()
{
    if (const QString leftBehind = ownerSocketPath(m_workspace);
        !leftBehind.isEmpty() && QLocalServer::removeServer(leftBehind))
        QDir().rmdir(QFileInfo(leftBehind).path());

    const QTemporaryDir &folder = m_socketFolder.emplace(QDir::tempPath() + "/crawlwright-XXXXXX");
    if (!folder.isValid())
        return m_workspace.unusable(Tr::tr("no folder for its socket can be made in %1").arg(QDir::tempPath()));
    m_server = std::make_unique<QLocalServer>();
    m_server->setSocketOptions(QLocalServer::UserAccessOption);
    if (!m_server->listen(folder.filePath(socketName)))
        return m_workspace.unusable(m_server->errorString());
    connect(m_server.get(), &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket *socket = m_server->nextPendingConnection())
            serve(socket);
    });

    QFile pointer(m_workspace.socketPointerFile());
    if (!pointer.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        pointer.write(m_server->fullServerName().toUtf8()) < 0)
        return m_workspace.unusable(pointer.errorString());
    return {};
}

void Owner::serve(QLocalSocket *socket)
{
    connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        while (socket->canReadLine()) {
            const QJsonObject message = QJsonDocument::fromJson(socket->readLine()).object();
            const auto answer = [guest = QPointer(socket), id = message["id"]](const Reply &reply) {
                QJsonObject encoded = encodeReply(reply);
                encoded.insert("id", id);
                if (guest) {
                    guest->write(toLine(encoded));
                    guest->flush();
                }
            };
            if (Result<Request> request = decodeRequest(message))
                submit(std::move(*request), answer);
            else
                answer(request.error());
        }
    });
}

void Owner::submit(Request request, ReplyHandler reply)
{
    m_engine->submit(std::move(request), [this, reply = std::move(reply)](Reply answer) {
        QMetaObject::invokeMethod(this, [reply, answer = std::move(answer)] { reply(answer); }, Qt::QueuedConnection);
    });
}

QString ownerSocketPath(const Workspace &workspace)
{
    QFile pointer(workspace.socketPointerFile());
    if (!pointer.open(QIODevice::ReadOnly))
        return {};
    const QFileInfo socket(QString::fromUtf8(pointer.readAll()));
    // After a restart, someone else could have put a socket of their own at the old path.
    const bool isOurs = socket.fileName() == socketName && socket.ownerId() == QFileInfo(pointer).ownerId();
    return isOurs ? socket.filePath() : QString();
}

} // namespace cw
