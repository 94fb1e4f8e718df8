#pragma once

#include "policy/Verdict.h"

#include <QRectF>

#include <vector>

class QPainter;
class QPalette;

namespace cw {

struct Share {
    Outcome tone;
    int64_t count;
    /// For what is still to come.
    bool isPale = false;
};

using Shares = std::vector<Share>;

/// Divides the rectangle among the shares. Even the smallest stays visible.
void paintShares(QPainter &painter, const QRectF &rect, const Shares &shares, const QPalette &palette);

} // namespace cw
