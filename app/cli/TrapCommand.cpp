#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runTrap(const Invocation &invocation)
{
    const QStringList &words = invocation.arguments;
    const QString action = words[2].toLower();
    if (words[1].toInt() < 1 || (action != "release" && action != "exclude"))
        return fail(Error::badInput(Tr::tr("trap takes a handle, the trap's number, and release or exclude.")));
    return sendAndRun(invocation, {.command = action == "release" ? Command::ReleaseTrap : Command::ExcludeTrap,
                                   .handle = words[0],
                                   .trap = words[1].toInt()});
}

} // namespace cw::cli
