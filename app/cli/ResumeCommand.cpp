#include "cli/Calls.h"

namespace cw::cli {

Exit runResume(const Invocation &invocation)
{
    return sendAndRun(invocation, {.command = Command::Resume,
                                   .handle = invocation.arguments.front(),
                                   .settings = invocation.options.values("set")});
}

} // namespace cw::cli
