#include "base/Tr.h"
#include "cli/Invocation.h"
#include "publish/Export.h"
#include "store/Search.h"

namespace cw::cli {

Exit runSearch(const Invocation &invocation)
{
    const QString typedLimit = invocation.options.value("limit");
    const int limit = typedLimit.toInt();
    if (limit < 1)
        return fail(Error::badInput(Tr::tr("--limit needs a whole number above 0, not \"%1\".").arg(typedLimit)));
    const QCommandLineParser &options = invocation.options;
    const Result<qsizetype> format = invocation.choice("format", {"jsonl", "csv"});
    const Result<Workspace> workspace = format ? invocation.existingWorkspace() : format.error();
    if (!workspace)
        return fail(workspace.error());

    const SearchRequest request{invocation.arguments.join(' '), limit,
                                options.value("host"),          options.value("type"),
                                options.value("collection"),    options.value("field")};
    const auto result = workspace->query([&](Database &database) {
        SearchResult first = search(database, request, options.isSet("all") ? Haste::None : Haste::FirstResults);
        return first.isPartial && std::ssize(first.hits) < limit ? search(database, request) : first;
    });
    if (!result)
        return fail(result.error());
    if (result->isPartial)
        printNotice(Tr::tr("These are the best of the first matches. To rank them all, add --all."));
    if (invocation.wantsJson() || options.isSet("format")) {
        Output output = invocation.output();
        const Status written = exportHits(output, TableFormat(*format), result->hits);
        return written ? Exit::Done : fail(written.error());
    }
    if (result->hits.empty())
        printNotice(Tr::tr("No page matches."));
    for (const SearchHit &hit : result->hits)
        printLine(
            QString("%1\n  %2\n  %3\n").arg(hit.title.isEmpty() ? hit.url : hit.title, hit.url, hit.snippet.text));
    return Exit::Done;
}

} // namespace cw::cli
