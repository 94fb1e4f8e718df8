#pragma once

#include "policy/Verdict.h"

#include <QColor>
#include <QFont>

class QPalette;

namespace cw {

/// Readable as text on the palette's background, whether that is light or dark.
QColor colourOf(Outcome outcome, const QPalette &palette);
QColor mutedText(const QPalette &palette);
QColor blend(const QColor &base, const QColor &tint, float share);

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::DemiBold);

/// Tooltips guess at HTML, so text must be escaped to stay text.
QString plainTooltip(const QString &text);

} // namespace cw
