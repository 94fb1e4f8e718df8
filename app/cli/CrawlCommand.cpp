#include "cli/Calls.h"

namespace cw::cli {

Exit runCrawl(const Invocation &invocation)
{
    Result<Profile> profile = invocation.plan();
    if (!profile)
        return fail(profile.error());
    Controller controller(invocation.workspace(), invocation.network);
    if (const Status attached = controller.attach(); !attached)
        return fail(attached.error());
    const Result<QString> note = invocation.library().keepScheduled(*profile);
    if (!note)
        return fail(note.error());
    if (!note->isEmpty())
        printNotice(*note);
    return runToEnd(invocation, controller, {.command = Command::Start, .profile = std::move(*profile)});
}

} // namespace cw::cli
