#include "api/HttpServer.h"

#include "base/Handle.h"
#include "base/Tr.h"
#include "profile/YacyForms.h"

#include <QHostAddress>
#include <QRandomGenerator>
#include <QTextStream>

#include <microhttpd.h>
#include <netdb.h>

namespace cw {

namespace {

constexpr const char *realm = "Crawlwright";
constexpr unsigned nonceSeconds = 300;

using Parameters = QList<std::pair<QString, QString>>;

std::optional<Parameters> readMultipart(MHD_Connection *connection, const QByteArray &body)
{
    using Parts = QList<std::pair<QByteArray, QByteArray>>;
    Parts parts;
    const MHD_PostDataIterator take = [](void *target, MHD_ValueKind, const char *name, const char *, const char *,
                                         const char *, const char *data, uint64_t offset, size_t size) {
        Parts &taken = *static_cast<Parts *>(target);
        if (offset == 0 && (taken.isEmpty() || taken.back().first != name || !taken.back().second.isEmpty()))
            taken.emplaceBack(name, QByteArray());
        taken.back().second.append(data, qsizetype(size));
        return MHD_YES;
    };
    MHD_PostProcessor *const processor = MHD_create_post_processor(connection, size_t(64) * 1024, take, &parts);
    const bool isRead = processor && MHD_post_process(processor, body.constData(), size_t(body.size())) == MHD_YES;
    if (MHD_destroy_post_processor(processor) != MHD_YES || !isRead)
        return std::nullopt;
    Parameters parameters;
    for (const auto &[name, value] : std::as_const(parts))
        parameters.emplaceBack(name, QTextStream(value).readAll());
    return parameters;
}

} // namespace

/// One request, from its first line to its answer.
class HttpServer::Exchange
{
public:
    Exchange(const HttpServer &server, const char *target) : m_server(server), m_call{.target = target} {}

    MHD_Result proceed(MHD_Connection *connection, const char *path, const char *method, const char *data, size_t &size)
    {
        if (!std::exchange(m_connection, connection))
            return begin(path, method);
        if (size == 0)
            return send(m_refusal ? *m_refusal : answer());
        m_received += qsizetype(size);
        if (m_received > largestBody)
            m_refusal = tooLarge();
        else if (!m_refusal)
            m_call.body.append(data, qsizetype(size));
        size = 0;
        // An answer cannot be sent before the end of a body that has begun, and that end may never come.
        return m_received > 8 * largestBody ? MHD_NO : MHD_YES;
    }

private:
    static ApiAnswer tooLarge()
    {
        return ApiAnswer::refusal(413, Tr::tr("The body is larger than %1 MiB.").arg(largestBody >> 20));
    }

    MHD_Result begin(const char *path, const char *method)
    {
        m_call.path = path;
        m_call.method = method;
        const MHD_KeyValueIterator take = [](void *call, MHD_ValueKind, const char *name, const char *value) {
            static_cast<ApiCall *>(call)->headers.insert(QString(name).toLower(), value);
            return MHD_YES;
        };
        MHD_get_connection_values(m_connection, MHD_HEADER_KIND, take, &m_call);
        if (m_call.headers.value("content-length").toULongLong() > largestBody)
            return send(tooLarge());
        m_refusal = m_server.m_gatekeeper.checkSource(m_call);
        if (!m_refusal && !isFromLoopback() &&
            m_call.headers.value("authorization").startsWith("Basic ", Qt::CaseInsensitive))
            m_refusal =
                ApiAnswer::refusal(401, Tr::tr("Basic sends the secret in the clear, so it is accepted only on "
                                               "loopback. Use Digest or HMAC, or a proxy with TLS on this machine."));
        if (!m_refusal && !Gatekeeper::isSigned(m_call) &&
            !(isFromLoopback() && m_server.m_gatekeeper.hasPassword(m_call)) && !hasDigest())
            m_refusal = ApiAnswer::refusal(
                401, Tr::tr("Log in as admin, with the workspace's secret as the password, or sign the call."));
        // A client that does not wait for leave reads the answer only after it has sent the body.
        return m_refusal && m_call.headers.contains("expect") ? send(*m_refusal) : MHD_YES;
    }

    bool isFromLoopback() const
    {
        return QHostAddress(MHD_get_connection_info(m_connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr)
            .isLoopback();
    }

    bool hasDigest()
    {
        const int verdict =
            MHD_digest_auth_check2(m_connection, realm, Gatekeeper::user, m_server.m_gatekeeper.secret().constData(),
                                   nonceSeconds, MHD_DIGEST_ALG_MD5);
        m_isNonceStale = verdict == MHD_INVALID_NONCE;
        return verdict == MHD_YES;
    }

    ApiAnswer answer()
    {
        if (auto refusal = Gatekeeper::isSigned(m_call) ? m_server.m_gatekeeper.checkSignature(m_call) : std::nullopt)
            return std::move(*refusal);
        const QString type = m_call.headers.value("content-type").toLower();
        m_call.parameters = readYacyQuery(QString::fromUtf8(m_call.target).section('?', 1));
        if (type.startsWith("multipart/form-data")) {
            const std::optional<Parameters> parts = readMultipart(m_connection, m_call.body);
            if (!parts)
                return ApiAnswer::refusal(400, Tr::tr("The multipart body cannot be read."));
            m_call.parameters += *parts;
        } else if (!m_call.path.startsWith("/api/")) {
            m_call.parameters += readYacyQuery(QString::fromUtf8(m_call.body).trimmed());
        }
        if (m_call.parameter("callback"))
            return ApiAnswer::refusal(400,
                                      Tr::tr("callback is refused: JSONP would let any web page read the answer."));
        return m_server.m_handler(m_call);
    }

    MHD_Result send(ApiAnswer answer)
    {
        const Handle<MHD_Response, MHD_destroy_response> response(
            MHD_create_response_from_buffer(size_t(answer.body.size()), answer.body.data(), MHD_RESPMEM_MUST_COPY));
        MHD_add_response_header(response.get(), "Content-Type", answer.type.constData());
        MHD_add_response_header(response.get(), "X-Content-Type-Options", "nosniff");
        MHD_add_response_header(response.get(), "Cross-Origin-Resource-Policy", "same-origin");
        MHD_add_response_header(response.get(), "Cache-Control", "no-store");
        if (answer.status != 401 || Gatekeeper::isFromBrowser(m_call))
            return MHD_queue_response(m_connection, unsigned(answer.status), response.get());
        if (isFromLoopback())
            MHD_add_response_header(response.get(), "WWW-Authenticate", R"(Basic realm="Crawlwright")");
        return MHD_queue_auth_fail_response2(m_connection, realm, realm, response.get(), m_isNonceStale,
                                             MHD_DIGEST_ALG_MD5);
    }

    const HttpServer &m_server;
    MHD_Connection *m_connection = nullptr;
    ApiCall m_call;
    std::optional<ApiAnswer> m_refusal;
    qsizetype m_received = 0;
    bool m_isNonceStale = false;
};

HttpServer::HttpServer(Gatekeeper &gatekeeper, Handler handler)
    : m_gatekeeper(gatekeeper), m_handler(std::move(handler))
{
    QRandomGenerator::system()->generate(m_salt.begin(), m_salt.end());
}

HttpServer::~HttpServer()
{
    if (m_daemon)
        MHD_stop_daemon(m_daemon);
}

Result<Endpoint> HttpServer::listen(Endpoint endpoint)
{
    constexpr unsigned mostConnections = 64;
    constexpr unsigned idleSeconds = 30;
    constexpr unsigned noncesKept = 4096;
    // A recorded call may have a long query, which Digest repeats in its header.
    constexpr size_t headerBytes = size_t(256) * 1024;
    const addrinfo hints{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    Handle<addrinfo, freeaddrinfo> address;
    const auto refusal = [&](const QString &cause) {
        return Error{Tr::tr("The API cannot listen on %1: %2.").arg(endpoint.toText(), cause)};
    };
    if (const int code = getaddrinfo(endpoint.address.toText().c_str(), std::to_string(endpoint.port).c_str(), &hints,
                                     std::out_ptr(address)))
        return refusal(gai_strerror(code));

    void *(*const onTarget)(void *, const char *, MHD_Connection *) = [](void *self, const char *target,
                                                                         MHD_Connection *) -> void * {
        return new Exchange(*static_cast<HttpServer *>(self), target);
    };
    const MHD_AccessHandlerCallback onData = [](void *, MHD_Connection *connection, const char *path,
                                                const char *method, const char *, const char *data, size_t *size,
                                                void **exchange) {
        return static_cast<Exchange *>(*exchange)->proceed(connection, path, method, data, *size);
    };
    const MHD_RequestCompletedCallback onEnd = [](void *, MHD_Connection *, void **exchange,
                                                  MHD_RequestTerminationCode) {
        delete static_cast<Exchange *>(std::exchange(*exchange, nullptr));
    };
    const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC |
                           (endpoint.address.isV4() ? 0 : MHD_USE_IPv6);
    m_daemon =
        MHD_start_daemon(flags, endpoint.port, nullptr, nullptr, onData, nullptr, MHD_OPTION_SOCK_ADDR,
                         address->ai_addr, MHD_OPTION_URI_LOG_CALLBACK, onTarget, this, MHD_OPTION_NOTIFY_COMPLETED,
                         onEnd, nullptr, MHD_OPTION_CONNECTION_LIMIT, mostConnections, MHD_OPTION_CONNECTION_TIMEOUT,
                         idleSeconds, MHD_OPTION_CONNECTION_MEMORY_LIMIT, headerBytes, MHD_OPTION_NONCE_NC_SIZE,
                         noncesKept, MHD_OPTION_DIGEST_AUTH_RANDOM, sizeof m_salt, m_salt.data(), MHD_OPTION_END);
    if (!m_daemon)
        return refusal(qt_error_string());
    endpoint.port = MHD_get_daemon_info(m_daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return endpoint;
}

} // namespace cw
