#pragma once

#include <QObject>

#include <functional>

namespace cw::cli {

/// Calls the handler from the event loop at the first Ctrl-C or request to end. A second one ends the process at once,
/// which loses nothing that was committed.
void onInterrupt(QObject *context, std::function<void()> handler);

/// For a command without an event loop. The function tells whether one has come.
std::function<bool()> watchInterrupts();

} // namespace cw::cli
