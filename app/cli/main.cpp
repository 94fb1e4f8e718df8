#include "base/Language.h"
#include "base/Tr.h"
#include "cli/Help.h"
#include "storage/migrations/Migrations.h"

namespace cw::cli {

namespace {

Exit badUsage(const QString &cause)
{
    return fail(Error::badInput(Tr::tr("%1 See crawlwright-cli --help.").arg(cause)));
}

Status migrate(const Workspace &workspace)
{
    return migrateWorkspace(workspace, [nextReport = TimePoint()](int percent) mutable {
        if (percent < 100 && Clock::now() < nextReport)
            return;
        nextReport = Clock::now() + Seconds(1);
        printNotice(Tr::tr("Upgrading the workspace: %1%").arg(percent));
    });
}

Exit dispatch(const QCommandLineParser &parser)
{
    QStringList arguments = parser.positionalArguments();
    if (arguments.isEmpty())
        return badUsage(Tr::tr("A command is missing."));
    const QString name = arguments.takeFirst();
    const CommandRow *command = findCommand(name);
    if (!command)
        return badUsage(Tr::tr("There is no command \"%1\".").arg(name));

    for (const QString &option : parser.optionNames()) {
        if (!command->takes(option))
            return badUsage(Tr::tr("The command %1 does not take --%2.").arg(name, option));
    }
    if (parser.isSet("workspace") && parser.value("workspace").isEmpty())
        return badUsage(Tr::tr("--workspace names no folder."));
    if (parser.values("profile").size() > 1)
        return badUsage(Tr::tr("--profile can be given only once."));
    if (arguments.size() < command->leastArguments || arguments.size() > command->mostArguments)
        return badUsage(Tr::tr("Usage: %1 %2.").arg(name, command->usage));
    const Invocation invocation{parser, arguments};
    if (const Status migrated = command->usesDatabase ? migrate(invocation.workspace()) : Status(); !migrated)
        return fail(migrated.error());
    return command->run(invocation);
}

Exit run()
{
    const bool isForPrograms = QCoreApplication::arguments().contains("--json");
    const LanguageScope language(isForPrograms ? QLocale::English : systemLanguage());
    if (isForPrograms)
        QLocale::setDefault(QLocale::c());
    QCommandLineParser parser;
    parser.addOptions(allFlags());
    if (!parser.parse(QCoreApplication::arguments()))
        return badUsage(parser.errorText());
    if (parser.isSet("help"))
        showHelp(findCommand(parser.positionalArguments().value(0)));
    if (parser.isSet("version"))
        parser.showVersion();
    const Exit exit = dispatch(parser);
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        return fail({Tr::tr("The output could not be written.")});
    return exit;
}

} // namespace

} // namespace cw::cli

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("crawlwright-cli");
    QCoreApplication::setApplicationVersion(CRAWLWRIGHT_VERSION);
    cw::installTranslations();
    return int(cw::cli::run());
}
