#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runChange(const Invocation &invocation)
{
    if (!invocation.options.isSet("set"))
        return fail(Error::badInput(Tr::tr("change needs at least one --set NAME=VALUE.")));
    return sendAndPrint(invocation, {.command = Command::ChangeRules,
                                     .handle = invocation.arguments.front(),
                                     .settings = invocation.options.values("set")});
}

} // namespace cw::cli
