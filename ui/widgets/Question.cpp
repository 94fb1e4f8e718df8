#include "widgets/Question.h"

#include <QInputDialog>
#include <QPushButton>

namespace cw {

QMessageBox *newQuestion(QWidget *parent, const QString &question, const QString &consequence)
{
    auto *box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIcon(QMessageBox::Question);
    box->setTextFormat(Qt::PlainText);
    // Not setInformativeText(), which ignores the text format.
    box->setText((question + "\n\n" + consequence).trimmed());
    return box;
}

void tell(QWidget *parent, const QString &message)
{
    QMessageBox *box = newQuestion(parent, message, {});
    box->setIcon(QMessageBox::Information);
    box->open();
}

void confirm(QWidget *parent, const QString &question, const QString &consequence, const QString &verb,
             std::function<void()> onConfirmed)
{
    QMessageBox *box = newQuestion(parent, question, consequence);
    QPushButton *button = box->addButton(verb, QMessageBox::AcceptRole);
    button->setObjectName("confirm");
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(button, &QPushButton::clicked, parent, std::move(onConfirmed));
    box->open();
}

void askForText(QWidget *parent, const QString &title, const QString &prompt, const QString &initial,
                std::function<void(const QString &)> onEntered)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(prompt);
    dialog->setTextValue(initial);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [onEntered = std::move(onEntered)](const QString &text) {
                         if (!text.trimmed().isEmpty())
                             onEntered(text.trimmed());
                     });
    dialog->open();
}

} // namespace cw
