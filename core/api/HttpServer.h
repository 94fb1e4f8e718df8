#pragma once

#include "api/Gatekeeper.h"
#include "url/Endpoint.h"

struct MHD_Daemon;

namespace cw {

/// Takes HTTP requests, each on a thread of its own, and passes on those that the gatekeeper lets in.
class HttpServer
{
public:
    using Handler = std::function<ApiAnswer(const ApiCall &)>;

    static constexpr qsizetype largestBody = qsizetype(32) << 20;

    HttpServer(Gatekeeper &gatekeeper, Handler handler);
    /// Waits for the handlers that are running.
    ~HttpServer();
    HttpServer(const HttpServer &) = delete;
    HttpServer &operator=(const HttpServer &) = delete;

    /// Returns where it listens, with the port filled in.
    Result<Endpoint> listen(Endpoint endpoint);

private:
    class Exchange;

    Gatekeeper &m_gatekeeper;
    const Handler m_handler;
    /// For the nonces of Digest.
    std::array<quint32, 4> m_salt{};
    MHD_Daemon *m_daemon = nullptr;
};

} // namespace cw
