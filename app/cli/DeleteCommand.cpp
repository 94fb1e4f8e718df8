#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Calls.h"

namespace cw::cli {

Exit runDelete(const Invocation &invocation)
{
    const QString what = invocation.arguments.front();
    const qsizetype kind = QStringList{"document", "host", "collection", "crawl"}.indexOf(what.toLower());
    if (kind < 0)
        return fail(Error::badInput(Tr::tr("\"%1\" is not one of document, host, collection, crawl.").arg(what)));
    Deletion deletion{Deletion::Kind(kind), invocation.arguments[1]};
    if (invocation.options.isSet("documents") && deletion.isOfCrawl())
        deletion.kind = Deletion::Kind::CrawlAndDocuments;
    const Result<Workspace> workspace = invocation.existingWorkspace();
    const Result<int64_t> count = workspace ? deletions::count(*workspace, deletion) : workspace.error();
    if (!count)
        return fail(count.error());
    if (!invocation.options.isSet("yes"))
        return fail(Error::badInput(
            Tr::tr("Documents that this concerns: %1. It cannot be undone. To confirm, add --yes.").arg(*count)));

    const int64_t before = workspace->usage().used;
    Controller controller(*workspace, invocation.network);
    if (const Reply reply = call(controller, {.command = Command::Delete, .deletion = deletion}); !reply)
        return fail(reply.error());
    const qint64 freed = std::max<int64_t>(before - workspace->usage().used, 0);
    if (invocation.wantsJson())
        printBytes(toLine({{"documents", qint64(*count)}, {"bytesFreed", freed}}));
    else
        printLine(
            Tr::tr("Deleted. Documents: %1. Space freed: %2.").arg(*count).arg(QLocale().formattedDataSize(freed, 1)));
    const Status flushed = flushAutomatically(invocation, {});
    return flushed ? Exit::Done : fail(flushed.error());
}

} // namespace cw::cli
