#include "widgets/PathEdit.h"

#include "base/Tr.h"
#include "widgets/Layouts.h"

#include <QFileDialog>
#include <QToolButton>

namespace cw {

PathEdit::PathEdit(const char *objectName, const QString &title, const QString &placeholder)
{
    field->setObjectName(objectName);
    field->setAccessibleName(title);
    field->setPlaceholderText(placeholder);
    auto *choose = new QToolButton;
    choose->setText(Tr::tr("Choose..."));
    setLayout(rowOf({{field, 1}, choose}));
    layout()->setContentsMargins({});
    setFocusProxy(field);
    connect(choose, &QToolButton::clicked, this, [this, title] {
        if (const QString path = QFileDialog::getOpenFileName(this, title, field->text()); !path.isEmpty())
            field->setText(path);
    });
}

} // namespace cw
