#pragma once

#include <QAbstractButton>

namespace cw {

/// The window's geometry, and the splitters and tables in it that have names. State that is missing or does not fit
/// leaves the defaults.
void restoreWindowState(QWidget &window);
void saveWindowState(const QWidget &window);

/// Adds a named check box to that state.
void rememberWithWindow(QAbstractButton &button);

} // namespace cw
