#include "widgets/Dialog.h"

#include "base/Tr.h"
#include "widgets/Banner.h"
#include "widgets/TabOrder.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>

namespace cw {

Dialog::Dialog(QWidget *parent, const QString &title, QDialogButtonBox::StandardButtons choices, QSize size)
    : QDialog(parent), buttons(new QDialogButtonBox(choices))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(content, 1);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resize(QSize(size.width() * fontMetrics().averageCharWidth(), size.height() * fontMetrics().height())
               .boundedTo(screen()->availableSize() * 0.9));
}

void Dialog::setVisible(bool isVisible)
{
    if (isVisible)
        tabInReadingOrder(*this);
    QDialog::setVisible(isVisible);
}

void Dialog::setAcceptable(bool isAcceptable)
{
    if (QPushButton *ok = buttons->button(QDialogButtonBox::Ok))
        ok->setEnabled(isAcceptable);
}

void Dialog::submitWith(std::function<void()> submit)
{
    disconnect(buttons, &QDialogButtonBox::accepted, this, nullptr);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, submit = std::move(submit)] {
        buttons->setEnabled(false);
        submit();
    });
}

void Dialog::finishSubmitting(Banner *errors, const Status &status)
{
    buttons->setEnabled(true);
    errors->setText(getErrorMessage(status));
    if (status)
        accept();
}

Dialog *showText(QWidget *parent, const QString &title, const QString &introduction, const QString &text)
{
    // Laying out megabytes would stall the window. Copy still takes all.
    constexpr qsizetype mostShown = 300'000;
    auto *dialog = new Dialog(parent, title, QDialogButtonBox::Close, {130, 32});
    auto *view = new QPlainTextEdit(text.size() > mostShown ? text.left(mostShown) + "…" : text);
    view->setObjectName("shownText");
    view->setAccessibleName(title);
    view->setReadOnly(true);
    dialog->content->addWidget(new PlainLabel(introduction));
    dialog->content->addWidget(view, 1);
    QObject::connect(dialog->buttons->addButton(Tr::tr("Cop&y"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
                     dialog, [text] { QGuiApplication::clipboard()->setText(text); });
    dialog->open();
    return dialog;
}

} // namespace cw
