#include "base/Tr.h"
#include "cli/Calls.h"
#include "planning/Previewer.h"

namespace cw::cli {

Exit runProbe(const Invocation &invocation)
{
    bool isNumber = true;
    const qint64 pages =
        invocation.options.isSet("limit") ? invocation.options.value("limit").toInt(&isNumber) : defaultProbePages;
    if (!isNumber || pages < 1)
        return fail(Error::badInput(Tr::tr("--limit takes a number of pages above 0.")));
    const Result<Profile> profile = invocation.plan();
    if (!profile)
        return fail(profile.error());
    Controller controller(invocation.workspace(), invocation.network);
    return runToEnd(invocation, controller, {.command = Command::Start, .profile = probeFor(*profile, pages)});
}

} // namespace cw::cli
