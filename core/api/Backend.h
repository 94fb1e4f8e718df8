#pragma once

#include "api/Http.h"
#include "service/Controller.h"

#include <stop_token>

namespace cw {

/// What the API's calls act on. They run on the server's threads, and wait here for the controller's.
class Backend
{
public:
    Backend(Controller &controller, bool readsFiles) : m_controller(controller), m_readsFiles(readsFiles) {}

    const Workspace &workspace() const { return m_controller.workspace(); }
    const NetworkSetup &networkSetup() const { return m_controller.networkSetup(); }

    Reply call(Request request);
    /// Refuses a profile that reaches into this machine, unless the user has allowed that.
    std::optional<ApiAnswer> checkReach(const Profile &profile) const;

    /// The controller's thread is about to wait for the server's, which must then no longer wait for it.
    void stop() { m_stopSource.request_stop(); }
    std::stop_token stopToken() const { return m_stopSource.get_token(); }

private:
    Controller &m_controller;
    const bool m_readsFiles;
    std::stop_source m_stopSource;
    QObject m_context;
};

} // namespace cw
