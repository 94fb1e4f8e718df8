#pragma once

#include "api/Backend.h"
#include "api/HttpServer.h"
#include "profile/WorkspaceSettings.h"

namespace cw {

/// The HTTP API of one workspace, for as long as this object lives. It belongs to the controller's thread.
class Api
{
public:
    /// By the settings api, apiNames and apiFiles.
    static Result<std::unique_ptr<Api>> start(Controller &controller, const WorkspaceSettings &settings);
    Api(Controller &controller, const WorkspaceSettings &settings, QByteArray secret);
    ~Api() { m_backend.stop(); }

    QString url() const { return "http://" + m_endpoint.toText(); }
    /// Where it is and where its secret is, with a warning if other machines can reach it.
    QString describe() const;

private:
    ApiAnswer answer(const ApiCall &call);

    Backend m_backend;
    Gatekeeper m_gatekeeper;
    Endpoint m_endpoint;
    HttpServer m_server;
};

} // namespace cw
