#include "base/Tr.h"
#include "cli/Invocation.h"
#include "publish/Export.h"

namespace cw::cli {

namespace {

Result<ExportPlan> planOf(const Invocation &invocation)
{
    const QString name = invocation.arguments.front();
    const auto kinds = allExportKinds();
    const auto kind =
        std::ranges::find_if(kinds, [&name](const ExportKind &each) { return name.toLower() == each.name; });
    if (kind == kinds.end()) {
        QStringList names;
        std::ranges::transform(kinds, std::back_inserter(names), &ExportKind::name);
        return Error::badInput(Tr::tr("\"%1\" cannot be exported. The kinds are %2.").arg(name, names.join(", ")));
    }
    const QCommandLineParser &options = invocation.options;
    if (kind->format != ExportFormat::Sitemap && (options.isSet("host") || options.isSet("base")))
        return Error::badInput(Tr::tr("Only a sitemap takes --host and --base."));
    const bool isTable = kind->format == ExportFormat::JsonLines;
    const Result<qsizetype> format = invocation.choice(
        "format", isTable ? QStringList{"jsonl", "csv", "yacy"}.first(kind->table == Table::Documents ? 3 : 2)
                          : QStringList{kind->name});
    if (!format)
        return format.error();
    return ExportPlan{.table = kind->table,
                      .format = isTable ? ExportFormat(*format) : kind->format,
                      .handle = options.value("crawl"),
                      .host = options.value("host"),
                      .base = options.value("base")};
}

} // namespace

Exit runExport(const Invocation &invocation)
{
    const Result<ExportPlan> plan = planOf(invocation);
    const Result<Workspace> workspace = plan ? invocation.existingWorkspace() : plan.error();
    Output output = invocation.output();
    const Result<QString> note = workspace ? exportTo(output, *workspace, *plan) : workspace.error();
    if (note && !note->isEmpty())
        printNotice(*note);
    return note ? Exit::Done : fail(note.error());
}

} // namespace cw::cli
