#include "cli/Calls.h"

namespace cw::cli {

Exit runAdd(const Invocation &invocation)
{
    return sendAndRun(invocation, {.command = Command::AddStartPoints,
                                   .handle = invocation.arguments.front(),
                                   .urls = invocation.arguments.mid(1)});
}

} // namespace cw::cli
