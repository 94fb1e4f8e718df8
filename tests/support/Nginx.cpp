#include "support/Nginx.h"

#include "support/Files.h"

#include <QTcpSocket>

namespace cw::test {

namespace {

constexpr const char *configuration = R"(
daemon off; master_process off; pid nginx.pid;
events {}
http {
    types { text/html html; text/plain txt; }
    default_type application/octet-stream;
    log_format short '$status $server_protocol $sent_http_content_encoding $request_uri';
    access_log access.log short;
    client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
    server { root "%1"; listen 127.0.0.1:%2 %3; }
})";

} // namespace

bool Nginx::isInstalled()
{
    return !findProgram("nginx").isEmpty();
}

Nginx::Nginx(const QString &root, Security security)
{
    QString tls;
    if (security != Security::Plain) {
        runTool("openssl",
                {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", "-subj", "/CN=site.test", "-addext",
                 "subjectAltName=DNS:site.test", "-keyout", m_server.path("key.pem"), "-out", certificateFile()});
        if (security == Security::ExpiredTls)
            runTool("openssl", {"x509", "-in", certificateFile(), "-signkey", m_server.path("key.pem"), "-days", "-1",
                                "-out", certificateFile()});
        tls = "ssl http2; ssl_certificate certificate.pem; ssl_certificate_key key.pem; gzip on";
    }
    m_server.configure("nginx.conf", QString(configuration).arg(root, port(), tls));
    m_server.start("nginx", {"-p", m_server.path(), "-c", "nginx.conf", "-e", "error.log"});
}

QStringList Nginx::takeLog() const
{
    // nginx logs a request after answering it, and with one process it accepts the next connection after that.
    QTcpSocket barrier;
    barrier.connectToHost(QHostAddress::LocalHost, port().toUShort());
    barrier.write("GET /barrier HTTP/1.0\r\n\r\n");
    barrier.waitForDisconnected();

    const QString path = m_server.path("access.log");
    QStringList lines = QString(readFile(path)).split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.endsWith(" /barrier"); });
    writeFile(path, {});
    return lines;
}

} // namespace cw::test
