#include "cli/Calls.h"

namespace cw::cli {

Exit runRetry(const Invocation &invocation)
{
    return sendAndRun(invocation, {.command = Command::Retry,
                                   .handle = invocation.arguments.front(),
                                   .urls = invocation.arguments.mid(1),
                                   .host = invocation.options.value("host")});
}

} // namespace cw::cli
