#pragma once

#include <QAction>
#include <QLineEdit>
#include <QPushButton>

namespace cw {

QAction *newAction(QObject *parent, const char *objectName, const QString &text, const QKeySequence &shortcut = {});

/// A push button for an action, so that the menu entry, the shortcut and the button are one command.
QPushButton *newButtonFor(QAction *action);

/// A field that narrows a table. The hint is also its name for screen readers.
QLineEdit *newFilterField(const char *objectName, const QString &hint);

} // namespace cw
