#pragma once

#include "cli/Invocation.h"

#include <span>

namespace cw::cli {

struct CommandRow {
    const char *name;
    const char *usage;
    const char *summary;
    qsizetype leastArguments;
    qsizetype mostArguments;
    const char *options; ///< Besides --workspace, --json and --help.
    Exit (*run)(const Invocation &);
    bool usesDatabase = true;

    bool takes(const QString &option) const;
};

std::span<const CommandRow> allCommands();
const CommandRow *findCommand(const QString &name);
/// Those of all commands.
QList<QCommandLineOption> allFlags();

} // namespace cw::cli
