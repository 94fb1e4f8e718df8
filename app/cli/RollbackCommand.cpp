#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Calls.h"
#include "index/retention/Rollback.h"

namespace cw::cli {

Exit runRollback(const Invocation &invocation)
{
    const QString handle = invocation.arguments.front();
    const Result<Workspace> workspace = invocation.existingWorkspace();
    const Result<RollbackCounts> counts = workspace ? rollbacks::count(*workspace, handle) : workspace.error();
    if (!counts)
        return fail(counts.error());
    const bool isConfirmed = invocation.options.isSet("yes");
    if (isConfirmed) {
        Controller controller(*workspace, invocation.network);
        if (const Reply reply = call(controller, {.command = Command::Rollback, .handle = handle}); !reply)
            return fail(reply.error());
    }
    if (invocation.wantsJson())
        printBytes(toLine({{"documents", qint64(counts->getTotal())},
                           {"restored", qint64(counts->restored)},
                           {"reverted", qint64(counts->reverted)},
                           {"removed", qint64(counts->removed)},
                           {"applied", isConfirmed}}));
    else
        printLine(counts->describe());
    if (!isConfirmed)
        return fail(Error::badInput(Tr::tr("Nothing has changed yet. To restore the index to this crawl, add --yes.")));
    printNotice(Tr::tr("The index is restored to the end of the crawl %1.").arg(handle));
    const Status flushed = flushAutomatically(invocation, handle);
    return flushed ? Exit::Done : fail(flushed.error());
}

} // namespace cw::cli
