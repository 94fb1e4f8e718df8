#include "cli/Commands.h"
#include "profile/OptionTable.h"
#include "profile/Settings.h"
#include "publish/Export.h"
#include "store/Crawls.h"

namespace cw::cli {

namespace {

template <typename Rows>
QStringList namesOf(const Rows &rows)
{
    QStringList names;
    for (const auto &row : rows)
        names << row.name;
    return names;
}

QStringList handlesIn(const Workspace &workspace)
{
    QStringList handles;
    std::ignore = workspace.read([&handles](Database &database) {
        for (const CrawlRecord &crawl : crawls::all(database))
            handles << crawl.handle;
    });
    return handles;
}

QStringList settingsFor(const QString &begun)
{
    QStringList settings;
    for (const Option &option : allOptions()) {
        QStringList values{""};
        if (const auto *field = std::get_if<ChoiceField>(&option.field); field && begun.contains('='))
            values = namesOf(field->choices);
        else if (std::holds_alternative<BoolField>(option.field) && begun.contains('='))
            values = {"on", "off"};
        for (const QString &value : std::as_const(values))
            settings << QString("%1=%2").arg(option.name, value);
    }
    return settings;
}

QStringList argumentsFor(const CommandRow &command, qsizetype position, const Workspace &workspace)
{
    const QString slot = QString(command.usage).split(' ').value(position).remove('[').remove(']');
    if (slot == "HANDLE" || slot == "OLD" || slot == "NEW")
        return handlesIn(workspace);
    if (slot == "KIND")
        return namesOf(allExportKinds());
    return slot.count('|') > 0 && !slot.startsWith('-') && slot.size() > 1 ? slot.split('|') : QStringList();
}

QStringList candidates(const QStringList &before, const QString &begun)
{
    QCommandLineParser typed;
    typed.addOptions(allFlags());
    // A line that is being typed is often not valid yet.
    std::ignore = typed.parse(QStringList{QCoreApplication::applicationName()} + before);
    const Workspace workspace(typed.value("workspace"));
    const CommandRow *command = findCommand(typed.positionalArguments().value(0));
    const QString previous = before.value(before.size() - 1);
    if (previous == "--set" && command && command->run != runSettings)
        return settingsFor(begun);
    if (previous == "--preset")
        return namesOf(allPresets()) + Library(workspace.folder()).presetNames();
    if (previous == "--crawl")
        return handlesIn(workspace);
    QStringList flags;
    for (const QCommandLineOption &flag : allFlags()) {
        const QString name = flag.names().constLast();
        if (!flag.valueName().isEmpty() && (previous == "--" + name || previous == '-' + flag.names().constFirst()))
            return {};
        if (!command || command->takes(name))
            flags << "--" + name;
    }
    if (begun.startsWith('-'))
        return flags;
    return command ? argumentsFor(*command, typed.positionalArguments().size() - 1, workspace) : namesOf(allCommands());
}

} // namespace

Exit runComplete(const Invocation &invocation)
{
    QStringList words = invocation.arguments;
    const QString begun = words.takeLast();
    for (const QString &candidate : candidates(words, begun)) {
        if (candidate.startsWith(begun))
            printLine(candidate);
    }
    return Exit::Done;
}

} // namespace cw::cli
