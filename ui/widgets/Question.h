#pragma once

#include <QMessageBox>

#include <functional>

namespace cw {

/// A message box in plain text that deletes itself when closed. Add its buttons, then open it.
QMessageBox *newQuestion(QWidget *parent, const QString &question, const QString &consequence);

/// Opens a message that needs only an OK.
void tell(QWidget *parent, const QString &message);

/// Opens a question whose default is Cancel.
void confirm(QWidget *parent, const QString &question, const QString &consequence, const QString &verb,
             std::function<void()> onConfirmed);

/// `prompt` must not hold text from outside the program.
void askForText(QWidget *parent, const QString &title, const QString &prompt, const QString &initial,
                std::function<void(const QString &)> onEntered);

} // namespace cw
