#pragma once

#include "cli/Commands.h"

namespace cw::cli {

/// Prints the help of one command, or without one that of the program, and exits.
[[noreturn]] void showHelp(const CommandRow *command);

} // namespace cw::cli
