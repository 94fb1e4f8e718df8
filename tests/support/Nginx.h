#pragma once

#include "support/Server.h"

namespace cw::test {

/// A real nginx that serves a folder on loopback.
class Nginx
{
public:
    enum class Security { Plain, Tls, ExpiredTls };

    static bool isInstalled();

    /// With TLS, it speaks HTTP/2 and gzip under a new self-signed certificate for site.test.
    Nginx(const QString &root, Security security);

    QString port() const { return m_server.port(); }
    QString certificateFile() const { return m_server.path("certificate.pem"); }

    /// Removes and returns the log: "STATUS PROTOCOL ENCODING TARGET" for each request.
    QStringList takeLog() const;

private:
    Server m_server;
};

} // namespace cw::test
