#include "cli/Calls.h"

namespace cw::cli {

namespace {

Exit decide(const Invocation &invocation, Command command)
{
    const QString handle = invocation.arguments.front();
    const Exit exit = sendAndPrint(invocation, {.command = command, .handle = handle});
    if (exit != Exit::Done)
        return exit;
    const Status flushed = flushAutomatically(invocation, handle);
    return flushed ? exit : fail(flushed.error());
}

} // namespace

Exit runApprove(const Invocation &invocation)
{
    return decide(invocation, Command::Approve);
}

Exit runDecline(const Invocation &invocation)
{
    return decide(invocation, Command::Decline);
}

} // namespace cw::cli
