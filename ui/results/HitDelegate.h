#pragma once

#include <QStyledItemDelegate>

namespace cw {

class HitModel;

/// Draws a hit as title, URL and snippet. It lays text out directly, so nothing is ever read as HTML.
class HitDelegate : public QStyledItemDelegate
{
public:
    HitDelegate(const HitModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    static int rowHeight(const QFontMetrics &metrics);
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    const HitModel &m_model;
};

} // namespace cw
