#include "widgets/Theme.h"

#include <QPalette>

namespace cw {

QColor colourOf(Outcome outcome, const QPalette &palette)
{
    const bool isDark = palette.window().color().lightness() < palette.windowText().color().lightness();
    const auto hue = [isDark](int degrees, int lightnessOnLight) {
        return QColor::fromHsl(degrees, isDark ? 150 : 190, isDark ? 165 : lightnessOnLight);
    };
    switch (outcome) {
    case Outcome::Indexed: return hue(140, 66);
    case Outcome::Loaded:
    case Outcome::Known: return hue(185, 68);
    case Outcome::Redirected: return hue(275, 120);
    case Outcome::Failed: return hue(2, 105);
    case Outcome::Held: return hue(32, 88);
    case Outcome::Queued: return hue(215, 110);
    case Outcome::Rejected: break;
    }
    return mutedText(palette);
}

QColor mutedText(const QPalette &palette)
{
    return blend(palette.window().color(), palette.windowText().color(), 0.66F);
}

QColor blend(const QColor &base, const QColor &tint, float share)
{
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), tint.redF()), mix(base.greenF(), tint.greenF()),
                            mix(base.blueF(), tint.blueF()));
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QString plainTooltip(const QString &text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace cw
