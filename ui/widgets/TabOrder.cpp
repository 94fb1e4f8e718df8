#include "widgets/TabOrder.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace cw {

namespace {

void collect(QWidget *widget, QWidgetList &order);

void collect(const QLayout &layout, QWidgetList &order)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        if (const QLayout *inner = item->layout())
            collect(*inner, order);
        else
            collect(item->widget(), order);
    }
}

template <typename Container>
void collectPages(const Container &container, QWidgetList &order)
{
    for (int index = 0; index < container.count(); ++index)
        collect(container.widget(index), order);
}

void collect(QWidget *widget, QWidgetList &order)
{
    if (!widget)
        return;
    if (const auto *tabs = qobject_cast<QTabWidget *>(widget)) {
        order << tabs->tabBar();
        collect(tabs->cornerWidget(), order);
        collectPages(*tabs, order);
    } else if (const auto *splitter = qobject_cast<QSplitter *>(widget)) {
        collectPages(*splitter, order);
    } else if (const auto *scroller = qobject_cast<QScrollArea *>(widget)) {
        collect(scroller->widget(), order);
    } else if (widget->layout()) {
        collect(*widget->layout(), order);
    } else if (widget->focusPolicy() & Qt::TabFocus) {
        order << widget;
    }
}

} // namespace

void tabInReadingOrder(QWidget &window)
{
    QWidgetList order;
    collect(&window, order);
    for (qsizetype index = 1; index < order.size(); ++index)
        QWidget::setTabOrder(order[index - 1], order[index]);
    const auto first = std::ranges::find_if(
        order, [&window](const QWidget *widget) { return widget->isEnabled() && widget->isVisibleTo(&window); });
    if (first != order.end() && !window.focusWidget())
        (*first)->setFocus();
}

} // namespace cw
