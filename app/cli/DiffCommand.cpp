#include "base/Tr.h"
#include "cli/Invocation.h"
#include "publish/Export.h"
#include "store/Crawls.h"

namespace cw::cli {

namespace {

Status printDifferences(Database &database, const ExportPlan &plan)
{
    const Result<CrawlRecord> older = crawls::find(database, plan.olderHandle);
    const Result<CrawlRecord> newer = older ? crawls::find(database, plan.handle) : older;
    if (!newer)
        return newer.error();
    int64_t count = 0;
    TableSource{Table::Differences, newer->id, older->id, plan.hasTextDiffs}.forEachRow(
        database, [&count](const QJsonArray &row) {
            ++count;
            printLine(
                QString("%1 %2  [%3] %4")
                    .arg(row[1].toString().leftJustified(8), row[0].toString(), row[2].toString(), row[3].toString()));
            if (row.size() > 4 && row[4].isString())
                printLine("    " + row[4].toString().replace('\n', "\n    "));
        });
    printNotice(Tr::tr("Pages that differ: %1.").arg(count));
    return {};
}

} // namespace

Exit runDiff(const Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options;
    const Result<qsizetype> format = invocation.choice("format", {"jsonl", "csv"});
    const Result<Workspace> workspace = format ? invocation.existingWorkspace() : format.error();
    if (!workspace)
        return fail(workspace.error());
    const ExportPlan plan{Table::Differences, ExportFormat(*format), invocation.arguments[1], invocation.arguments[0],
                          options.isSet("text")};
    if (invocation.wantsJson() || options.isSet("format") || options.isSet("output")) {
        Output output = invocation.output();
        const Result<QString> written = exportTo(output, *workspace, plan);
        return written ? Exit::Done : fail(written.error());
    }
    Status printed = crawls::noSuchCrawl(plan.olderHandle);
    const Status read = workspace->read([&](Database &database) { printed = printDifferences(database, plan); });
    return read && printed ? Exit::Done : fail(read ? printed.error() : read.error());
}

} // namespace cw::cli
