#pragma once

#include <QBoxLayout>
#include <QSplitter>

namespace cw {

/// A part of a row or column. No widget and no layout makes an empty space.
struct LayoutPart {
    LayoutPart(QWidget *part, int factor = 0) : widget(part), stretch(factor) {}
    LayoutPart(QLayout *part, int factor = 0) : layout(part), stretch(factor) {}
    static LayoutPart space() { return {static_cast<QWidget *>(nullptr), 1}; }

    QWidget *widget = nullptr;
    QLayout *layout = nullptr;
    int stretch = 0;
};

QBoxLayout *rowOf(std::initializer_list<LayoutPart> parts);
QBoxLayout *columnOf(std::initializer_list<LayoutPart> parts);
/// A widget that holds the layout, without margins.
QWidget *panelOf(QLayout *layout);
/// Without a frame, and passed over by Tab.
QWidget *scrollerOf(QWidget *content);
/// The name is the one under which the window remembers it. Each part's stretch is its share of the space.
QSplitter *splitterOf(const char *objectName, Qt::Orientation orientation, std::initializer_list<LayoutPart> parts);

} // namespace cw
