#include "base/Tr.h"
#include "cli/Calls.h"
#include "engine/StoredStatus.h"

#include <limits>

namespace cw::cli {

namespace {

/// Asks the owner if there is one, and otherwise only reads, so that looking never takes the workspace from anyone.
Reply fetchStatus(const Workspace &workspace, const Request &request)
{
    if (Controller controller(workspace); controller.joinOwner())
        return call(controller, request);
    Reply reply = request.handle.isEmpty() ? Reply(std::vector<CrawlStatus>()) : crawls::noSuchCrawl(request.handle);
    const Status read = workspace.read([&](Database &database) {
        const Result<std::vector<CrawlRecord>> records = crawlsNamed(database, request.handle);
        reply = records ? Reply(std::vector<CrawlStatus>()) : records.error();
        for (size_t i = 0; records && i < records->size(); ++i)
            reply->push_back(storedStatus(database, (*records)[i], request.hosts));
    });
    return read ? reply : read.error();
}

} // namespace

Exit runStatus(const Invocation &invocation)
{
    const bool isDetailed = !invocation.arguments.isEmpty();
    const Workspace workspace = invocation.workspace();
    const Reply reply = fetchStatus(
        workspace, {.handle = invocation.arguments.value(0),
                    .hosts = isDetailed ? std::optional(HostQuery{std::numeric_limits<int>::max()}) : std::nullopt});
    if (!reply)
        return fail(reply.error());
    if (reply->empty())
        printNotice(Tr::tr("The workspace %1 has no crawl yet.").arg(workspace.folder()));
    for (const CrawlStatus &status : *reply)
        printCrawl(status, invocation.wantsJson(), isDetailed);
    if (!reply->empty() && !invocation.wantsJson())
        printLine(workspace.usage().describe());
    return Exit::Done;
}

} // namespace cw::cli
