#pragma once

#include "engine/Request.h"
#include "fetch/NetworkSetup.h"
#include "store/Workspace.h"

#include <memory>

namespace cw {

/// Runs a workspace's crawls on threads of its own: one for the network, a pool that parses, and one that writes.
/// Whoever opens it must own the workspace.
class Engine
{
public:
    /// `onChange` runs on an engine thread when a crawl has changed its state.
    static Result<std::unique_ptr<Engine>> open(const Workspace &workspace, NetworkSetup setup,
                                                std::function<void()> onChange);

    /// Gives the transfers in flight a few seconds to finish, and commits. Running crawls can be resumed later.
    ~Engine();

    /// Returns at once. `reply` runs on an engine thread, after any change has been committed. Thread-safe.
    void submit(Request request, ReplyHandler reply);

private:
    class Threads;

    explicit Engine(std::unique_ptr<Threads> threads);

    std::unique_ptr<Threads> m_threads;
};

} // namespace cw
