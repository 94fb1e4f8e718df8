#pragma once

#include "base/Result.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QVBoxLayout>

#include <functional>

namespace cw {

class Banner;

/// A dialog that deletes itself when closed, with its content above a row of buttons.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    /// The size is in characters and lines.
    Dialog(QWidget *parent, const QString &title, QDialogButtonBox::StandardButtons choices, QSize size);

    QVBoxLayout *const content = new QVBoxLayout;
    QDialogButtonBox *const buttons;

    void setAcceptable(bool isAcceptable);
    /// OK then runs `submit`, and the dialog waits with its input for finishSubmitting().
    void submitWith(std::function<void()> submit);
    /// Closes the dialog, or shows the error.
    void finishSubmitting(Banner *errors, const Status &status);

    void setVisible(bool isVisible) override;
};

/// Shows read-only text with a button to copy it.
Dialog *showText(QWidget *parent, const QString &title, const QString &introduction, const QString &text);

} // namespace cw
