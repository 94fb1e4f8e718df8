#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runPause(const Invocation &invocation)
{
    const bool all = invocation.options.isSet("all");
    if (all != invocation.arguments.isEmpty())
        return fail(Error::badInput(Tr::tr("pause takes either a crawl's handle or --all.")));
    return sendAndPrint(invocation,
                        {.command = all ? Command::PauseAll : Command::Pause, .handle = invocation.arguments.value(0)});
}

} // namespace cw::cli
