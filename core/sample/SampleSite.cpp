#include "sample/SampleSite.h"

#include "base/Handle.h"
#include "base/Tr.h"

#include <QDate>
#include <QFile>
#include <QMimeDatabase>
#include <QUrl>

#include <microhttpd.h>
#include <netinet/in.h>

namespace cw {

namespace {

constexpr const char *htmlType = "text/html; charset=utf-8";

struct SamplePage {
    unsigned status = MHD_HTTP_OK;
    QByteArray type = htmlType;
    QByteArray body;
};

QByteArray readResource(const QString &path)
{
    QFile file(":/sample" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

SamplePage framed(const QString &content, unsigned status = MHD_HTTP_OK)
{
    const QString title = content.section("<h1>", 1).section("</h1>", 0, 0);
    return {status, htmlType, QString(readResource("/frame.html")).arg(title, content).toUtf8()};
}

SamplePage calendar(const QString &typedMonth)
{
    const QString format = "yyyy-MM";
    const QDate typed = QDate::fromString(typedMonth, format);
    const QDate month = typed.isValid() ? typed : QDate::currentDate();
    return framed(
        QString(readResource("/month.html"))
            .arg(month.toString(format), month.addMonths(-1).toString(format), month.addMonths(1).toString(format)));
}

SamplePage pageAt(const QString &path, const QString &month)
{
    if (path == "/calendar/")
        return calendar(month);
    // As on many sites, each page of the guide has a twin for printing.
    const QString file = QString(path).replace("/guide/print/", "/guide/") + (path.endsWith('/') ? "index.html" : "");
    const QByteArray content = readResource("/site" + file);
    if (content.isEmpty())
        return framed("<h1>Not found</h1>", MHD_HTTP_NOT_FOUND);
    if (file.endsWith(".html"))
        return framed(content);
    return {MHD_HTTP_OK, QMimeDatabase().mimeTypeForFile(file).name().toUtf8(), content};
}

MHD_Result answer(void * /*site*/, MHD_Connection *connection, const char *path, const char * /*method*/,
                  const char * /*version*/, const char * /*data*/, size_t *size, void **state)
{
    // An answer that is given before the request has been read closes the connection.
    if (!std::exchange(*state, connection) || std::exchange(*size, 0) > 0)
        return MHD_YES;
    SamplePage page = pageAt(path, MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "month"));
    const Handle<MHD_Response, MHD_destroy_response> response(
        MHD_create_response_from_buffer(size_t(page.body.size()), page.body.data(), MHD_RESPMEM_MUST_COPY));
    MHD_add_response_header(response.get(), MHD_HTTP_HEADER_CONTENT_TYPE, page.type.constData());
    return MHD_queue_response(connection, page.status, response.get());
}

} // namespace

Result<std::unique_ptr<SampleSite>> SampleSite::start(uint16_t port)
{
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    MHD_Daemon *daemon = MHD_start_daemon(MHD_USE_AUTO_INTERNAL_THREAD, port, nullptr, nullptr, answer, nullptr,
                                          MHD_OPTION_SOCK_ADDR, &address, MHD_OPTION_END);
    if (!daemon) {
        const QString cause = qt_error_string();
        return Error{Tr::tr("The sample site cannot listen on port %1: %2.").arg(QString::number(port), cause)};
    }
    return std::make_unique<SampleSite>(daemon);
}

SampleSite::~SampleSite()
{
    MHD_stop_daemon(m_daemon);
}

QString SampleSite::url() const
{
    return QString("http://127.0.0.1:%1/").arg(MHD_get_daemon_info(m_daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
}

Profile SampleSite::profile() const
{
    Profile profile{.name = name, .startUrls = {url().toStdString()}};
    profile.delayMs = 100;
    return profile;
}

std::optional<uint16_t> SampleSite::portIn(const Profile &profile)
{
    const QUrl start(profile.startUrls.empty() ? QString() : toQString(profile.startUrls.front()));
    return start.host() == "127.0.0.1" && start.port() > 0 ? std::optional(uint16_t(start.port())) : std::nullopt;
}

} // namespace cw
