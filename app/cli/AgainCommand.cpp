#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runAgain(const Invocation &invocation)
{
    const QString way = invocation.arguments[1];
    const qsizetype mode = QStringList{"over", "refresh", "scratch"}.indexOf(way.toLower());
    if (mode < 0)
        return fail(Error::badInput(Tr::tr("\"%1\" is not one of over, refresh, scratch.").arg(way)));
    if (RunMode(mode) == RunMode::FromScratch && !invocation.options.isSet("yes"))
        return fail(Error::badInput(Tr::tr("This loads every page in full, and at the end removes the profile's "
                                           "documents that were not found again. To confirm, add --yes.")));
    const Result<Workspace> workspace = invocation.existingWorkspace();
    if (!workspace)
        return fail(workspace.error());
    Controller controller(*workspace, invocation.network);
    return runToEnd(invocation, controller,
                    {.command = Command::RunAgain, .handle = invocation.arguments.front(), .mode = RunMode(mode)});
}

} // namespace cw::cli
