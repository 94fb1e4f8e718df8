#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runTerminate(const Invocation &invocation)
{
    const bool all = invocation.options.isSet("all");
    if (all != invocation.arguments.isEmpty())
        return fail(Error::badInput(Tr::tr("terminate takes either a crawl's handle or --all.")));
    const Exit exit = sendAndPrint(invocation, {.command = all ? Command::TerminateAll : Command::Terminate,
                                                .handle = invocation.arguments.value(0)});
    if (exit == Exit::Done)
        printNotice(Tr::tr("Pages loaded so far stay searchable, and the remaining URLs stay queued."));
    return exit;
}

} // namespace cw::cli
