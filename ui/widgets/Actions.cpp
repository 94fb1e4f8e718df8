#include "widgets/Actions.h"

namespace cw {

QAction *newAction(QObject *parent, const char *objectName, const QString &text, const QKeySequence &shortcut)
{
    auto *action = new QAction(text, parent);
    action->setObjectName(objectName);
    action->setShortcut(shortcut);
    return action;
}

QPushButton *newButtonFor(QAction *action)
{
    auto *button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName() + "Button");
    button->setEnabled(action->isEnabled());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    QObject::connect(action, &QAction::changed, button, [action, button] { button->setText(action->iconText()); });
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QLineEdit *newFilterField(const char *objectName, const QString &hint)
{
    auto *field = new QLineEdit;
    field->setObjectName(objectName);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

} // namespace cw
