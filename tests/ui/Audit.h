#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTextEdit>

namespace cw::test {

/// Finds what would trouble someone with only a keyboard, a screen reader or a small screen.
class Audit
{
public:
    explicit Audit(const QWidget &window) : m_window(window)
    {
        // What is left of 1280x720 inside a frame and beside a panel.
        if (const QSize least = window.minimumSizeHint(); least.width() > 1240 || least.height() > 650)
            report(window, QString("needs %1x%2 pixels").arg(least.width()).arg(least.height()));
        for (const QWidget *widget : window.findChildren<QWidget *>()) {
            if (const auto *menu = qobject_cast<const QMenu *>(widget))
                checkMnemonics(*menu, textsOf(menu->actions()));
            else if (widget->isVisible() && widget->window() == &window)
                check(*widget);
        }
        checkMnemonics(window, m_captions);
        checkTabOrder();
    }

    QStringList faults;
    /// Those of controls, as opposed to data.
    QStringList texts;

private:
    template <typename... Kinds>
    static bool isOneOf(const QWidget *widget)
    {
        return (qobject_cast<const Kinds *>(widget) || ...);
    }

    static QStringList textsOf(const QList<QAction *> &actions)
    {
        QStringList found;
        for (const QAction *action : actions)
            found << action->text();
        return found;
    }

    void check(const QWidget &widget)
    {
        texts << widget.accessibleName() << widget.toolTip() << widget.property("placeholderText").toString();
        if (const auto *label = qobject_cast<const QLabel *>(&widget); label && label->buddy())
            m_captions << label->text();
        if (const auto *button = qobject_cast<const QAbstractButton *>(&widget))
            m_captions << button->text();
        if (isOneOf<QMenuBar>(&widget))
            m_captions << textsOf(widget.actions());
        if (const auto *tabs = qobject_cast<const QTabBar *>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab)
                m_captions << tabs->tabText(tab);
        }
        if (const auto *header = qobject_cast<const QHeaderView *>(&widget)) {
            for (int section = 0; section < header->count(); ++section) {
                texts << header->model()->headerData(section, header->orientation()).toString();
                if (!header->isSectionHidden(section) &&
                    header->sectionSize(section) < header->fontMetrics().horizontalAdvance(texts.constLast()))
                    report(*header->parentWidget(), "cuts off the heading " + texts.constLast());
            }
            return;
        }
        if (const auto *area = qobject_cast<const QScrollArea *>(&widget);
            area && area->horizontalScrollBar()->maximum() > 0)
            report(*area->widget(), "is wider than its place");
        const bool isPart = isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QMenuBar>(widget.parentWidget());
        if (!isPart && isOneOf<QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit,
                               QPlainTextEdit, QTextEdit>(&widget))
            checkControl(widget);
    }

    void checkControl(const QWidget &control)
    {
        if (!(control.focusPolicy() & Qt::TabFocus))
            report(control, "cannot be reached with Tab");
        const bool typesTabs = isOneOf<QPlainTextEdit, QTextEdit>(&control) && !control.property("readOnly").toBool() &&
                               !control.property("tabChangesFocus").toBool();
        if (typesTabs || control.property("tabKeyNavigation").toBool())
            report(control, "cannot be left with Tab");
        const bool hasText = isOneOf<QAbstractButton>(&control) && !control.property("text").toString().isEmpty();
        if (!hasText && control.accessibleName().isEmpty() &&
            !std::ranges::contains(m_window.findChildren<QLabel *>(), &control, &QLabel::buddy))
            report(control, "has no accessible name");
    }

    /// Tab may go back up or to the left only to begin the round again.
    void checkTabOrder()
    {
        const auto placeOf = [this](const QWidget *widget) {
            return QRect(widget->mapTo(&m_window, QPoint()), widget->size());
        };
        QList<const QWidget *> round;
        for (const QWidget *next = m_window.nextInFocusChain(); next != &m_window; next = next->nextInFocusChain()) {
            if (next->window() == &m_window && next->focusPolicy() & Qt::TabFocus && !next->focusProxy() &&
                !isOneOf<QTabBar>(next->parentWidget()) && !next->visibleRegion().isEmpty())
                round << next;
        }
        QStringList turns;
        for (qsizetype index = 0; index < round.size(); ++index) {
            const QWidget *next = round[(index + 1) % round.size()];
            const QRect from = placeOf(round[index]);
            const QRect to = placeOf(next);
            const bool goesLeft = to.top() < from.center().y() && to.center().x() < from.left();
            if (goesLeft || (to.bottom() < from.top() && to.left() <= from.right()))
                turns << next->metaObject()->className() + (' ' + next->objectName());
        }
        if (turns.size() > 1)
            report(m_window, "tabs backwards to " + turns.join(", "));
    }

    void checkMnemonics(const QWidget &place, const QStringList &captions)
    {
        texts << captions;
        QMap<QKeySequence, QString> taken;
        for (const QString &caption : captions) {
            const QKeySequence key = QKeySequence::mnemonic(caption);
            if (!key.isEmpty() && taken.contains(key))
                report(place, QString("has one key for %1 and %2").arg(taken[key], caption));
            taken[key] = caption;
        }
    }

    void report(const QWidget &widget, const QString &fault)
    {
        faults << QString("%1 %2 %3").arg(widget.metaObject()->className(), widget.objectName(), fault);
    }

    const QWidget &m_window;
    QStringList m_captions;
};

} // namespace cw::test
