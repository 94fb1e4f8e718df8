#pragma once

#include "support/Server.h"

namespace cw::test {

/// A real Redis that keeps nothing on disk, so it comes back empty.
class RedisServer
{
public:
    static bool isInstalled() { return !findProgram("redis-server").isEmpty(); }

    explicit RedisServer(QString password = {}) : m_password(std::move(password)) { start(); }

    void start()
    {
        m_server.start("redis-server", {"--bind", "127.0.0.1", "--port", m_server.port(), "--save", "", "--dir",
                                        m_server.path(), "--logfile", "log", "--requirepass", m_password});
    }
    void kill() { m_server.kill(); }
    /// Without the password.
    QString url() const { return "redis://127.0.0.1:" + m_server.port(); }

private:
    const QString m_password;
    Server m_server;
};

} // namespace cw::test
