#include "cli/Calls.h"

namespace cw::cli {

Exit runFront(const Invocation &invocation)
{
    return sendAndPrint(
        invocation,
        {.command = Command::MoveToFront, .handle = invocation.arguments.front(), .urls = invocation.arguments.mid(1)});
}

} // namespace cw::cli
