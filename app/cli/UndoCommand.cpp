#include "cli/Calls.h"

namespace cw::cli {

Exit runUndo(const Invocation &invocation)
{
    return sendAndPrint(invocation, {.command = Command::Undo, .handle = invocation.arguments.front()});
}

} // namespace cw::cli
