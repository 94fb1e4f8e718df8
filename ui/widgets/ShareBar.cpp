#include "widgets/ShareBar.h"

#include "widgets/Theme.h"

#include <QPainter>
#include <QPalette>

namespace cw {

void paintShares(QPainter &painter, const QRectF &rect, const Shares &shares, const QPalette &palette)
{
    constexpr qreal leastWidth = 2;
    int64_t total = 0;
    qreal spare = rect.width();
    for (const Share &share : shares) {
        total += share.count;
        spare -= share.count > 0 ? leastWidth : 0;
    }
    qreal left = rect.left();
    for (const Share &share : shares) {
        if (share.count <= 0)
            continue;
        const qreal width = leastWidth + spare * qreal(share.count) / qreal(total);
        const QColor colour = colourOf(share.tone, palette);
        painter.fillRect(QRectF(left, rect.top(), width, rect.height()),
                         share.isPale ? blend(palette.base().color(), colour, 0.3F) : colour);
        left += width;
    }
}

} // namespace cw
