#pragma once

#include "store/Structure.h"

#include <QPointF>
#include <QSizeF>

namespace cw {

/// Places the nodes so that linked ones are near each other and no two boxes overlap. The same input gives the same
/// places. `aspect` is the width that the whole should have for a height of 1.
std::vector<QPointF> layOutGraph(const std::vector<QSizeF> &boxes, const std::vector<Structure::Edge> &edges,
                                 qreal aspect);

} // namespace cw
