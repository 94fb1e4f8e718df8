#include "cli/Help.h"

#include "base/Language.h"
#include "base/Tr.h"

namespace cw::cli {

namespace {

QString describePlan()
{
    return Tr::tr("PLAN is [URL...] [--profile FILE] [--preset NAME]... [--set NAME=VALUE]...");
}

QString describeCommands()
{
    QString text = Tr::tr("Plans, runs and searches web crawls.") + "\n\n" + Tr::tr("Commands:") + '\n';
    for (const CommandRow &command : allCommands())
        text += QString("  %1 %2\n")
                    .arg(QString("%1 %2").arg(command.name, command.usage), -37)
                    .arg(Tr::tr(command.summary));
    return text + '\n' + describePlan();
}

QString roff(QString text)
{
    return text.replace('-', "\\-");
}

constexpr const char *manPage = R"(.TH CRAWLWRIGHT-CLI 1 "" "Crawlwright %1"
.SH NAME
crawlwright\-cli \- plan, run and search web crawls
.SH SYNOPSIS
.B crawlwright\-cli
[\-\-workspace DIR] [\-\-json] COMMAND [ARGUMENT...]
.SH DESCRIPTION
Does what the window of Crawlwright does, without a display.
%2
.SH COMMANDS
%3.SH OPTIONS
%4.SH EXIT STATUS
0 done; 1 could not do it; 2 bad usage or profile; 3 paused or terminated before the end;
4, with \-\-strict, finished but incomplete.
.SH FILES
.TP
.I ~/.local/share/crawlwright/workspace
The default workspace.
.SH SEE ALSO
.BR crawlwright (1),
and the manual in its Help menu and in share/doc/crawlwright.
)";

} // namespace

void showHelp(const CommandRow *command)
{
    QCommandLineParser parser;
    for (const QCommandLineOption &flag : allFlags()) {
        if (!command || command->takes(flag.names().constLast()))
            parser.addOption(flag);
    }
    if (command) {
        const bool takesPlan = QString(command->usage).contains("PLAN");
        parser.setApplicationDescription(Tr::tr(command->summary) + (takesPlan ? '\n' + describePlan() : QString()));
        parser.addPositionalArgument(command->name, Tr::tr(command->summary),
                                     QString("%1 %2").arg(command->name, command->usage));
    } else {
        parser.setApplicationDescription(describeCommands());
        parser.addPositionalArgument("COMMAND", Tr::tr("One of the commands above."), "COMMAND [ARGUMENT...]");
    }
    parser.showHelp();
}

Exit runMan(const Invocation & /*invocation*/)
{
    const LanguageScope english(QLocale::English);
    const QString entry = ".TP\n\\fB%1\\fR %2\n%3\n";
    QString commands;
    for (const CommandRow &command : allCommands())
        commands += entry.arg(command.name, roff(command.usage), roff(command.summary));
    QString flags;
    for (const QCommandLineOption &flag : allFlags()) {
        QStringList names;
        for (const QString &name : flag.names())
            names << (name.size() == 1 ? "-" : "--") + name;
        flags += entry.arg(roff(names.join(", ")), flag.valueName(), roff(flag.description()));
    }
    printBytes(QString(manPage).arg(CRAWLWRIGHT_VERSION, roff(describePlan()), commands, flags).toUtf8());
    return Exit::Done;
}

} // namespace cw::cli
