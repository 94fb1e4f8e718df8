#include "widgets/Layouts.h"

#include <QScrollArea>

namespace cw {

namespace {

QBoxLayout *fill(QBoxLayout *box, std::initializer_list<LayoutPart> parts)
{
    for (const LayoutPart &part : parts) {
        if (part.widget)
            box->addWidget(part.widget, part.stretch);
        else if (part.layout)
            box->addLayout(part.layout, part.stretch);
        else
            box->addStretch(part.stretch);
    }
    return box;
}

} // namespace

QBoxLayout *rowOf(std::initializer_list<LayoutPart> parts)
{
    return fill(new QHBoxLayout, parts);
}

QBoxLayout *columnOf(std::initializer_list<LayoutPart> parts)
{
    return fill(new QVBoxLayout, parts);
}

QWidget *panelOf(QLayout *layout)
{
    auto *panel = new QWidget;
    layout->setContentsMargins({});
    panel->setLayout(layout);
    return panel;
}

QWidget *scrollerOf(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QSplitter *splitterOf(const char *objectName, Qt::Orientation orientation, std::initializer_list<LayoutPart> parts)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(objectName);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(splitter->fontMetrics().height() / 2);
    QList<int> sizes;
    for (const LayoutPart &part : parts) {
        splitter->addWidget(part.widget ? part.widget : panelOf(part.layout));
        sizes << 1000 * part.stretch;
    }
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace cw
