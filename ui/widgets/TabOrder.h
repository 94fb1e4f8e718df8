#pragma once

#include <QWidget>

namespace cw {

/// Makes Tab follow the layouts, and gives the first control the focus unless one has it. Left alone, Tab follows the
/// order in which the widgets were given a parent.
void tabInReadingOrder(QWidget &window);

} // namespace cw
