#pragma once

#include "base/FileLock.h"
#include "engine/Engine.h"

#include <QLocalServer>
#include <QTemporaryDir>

namespace cw {

/// This process as the one owner of a workspace: it holds the lock, runs the engine, and serves other processes over a
/// socket that only the same user can open.
class Owner : public QObject
{
    Q_OBJECT

public:
    /// Null if another process owns the workspace.
    static Result<std::unique_ptr<Owner>> claim(const Workspace &workspace, const NetworkSetup &setup);
    ~Owner() override;

    /// `reply` runs later, on this object's thread.
    void submit(Request request, ReplyHandler reply);

signals:
    void changed();

private:
    explicit Owner(const Workspace &workspace);

    Status listen();
    void serve(QLocalSocket *socket);

    const Workspace m_workspace;
    FileLock m_lock;
    std::unique_ptr<Engine> m_engine;
    /// Not in the workspace, because a socket's path is limited to about 100 bytes.
    std::optional<QTemporaryDir> m_socketFolder;
    std::unique_ptr<QLocalServer> m_server;
};

/// The path of the owner's socket, or of the one that an ended owner left behind; empty if there is none.
QString ownerSocketPath(const Workspace &workspace);

} // namespace cw
