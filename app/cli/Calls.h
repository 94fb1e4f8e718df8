#pragma once

#include "cli/Invocation.h"
#include "service/Controller.h"

namespace cw::cli {

/// Submits the request and waits for its reply.
Reply call(Controller &controller, Request request);

/// Sends a request that concerns existing crawls, and prints them.
Exit sendAndPrint(const Invocation &invocation, Request request);

/// For a request that may set an existing crawl running: the workspace's owner runs it, or else this process does.
Exit sendAndRun(const Invocation &invocation, Request request);

/// Sends a request that sets a crawl running, and stays with that crawl until it ends or the user interrupts.
Exit runToEnd(const Invocation &invocation, Controller &controller, Request request);

/// What publishWhen asks for: for this crawl's profile, or without a handle for all.
Status flushAutomatically(const Invocation &invocation, const QString &handle);

} // namespace cw::cli
