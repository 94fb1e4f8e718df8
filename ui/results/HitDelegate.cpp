#include "results/HitDelegate.h"

#include "results/HitModel.h"
#include "widgets/Theme.h"

#include <QPainter>
#include <QTextLayout>

namespace cw {

namespace {

constexpr int snippetLines = 3;

void drawSnippet(QPainter &painter, const Snippet &snippet, const QFont &font, const QRect &area)
{
    QList<QTextLayout::FormatRange> formats;
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (const Snippet::Match &match : snippet.matches)
        formats.append({int(match.start), int(match.length), bold});
    QTextLayout layout(snippet.text, font);
    layout.setFormats(formats);
    layout.beginLayout();
    for (int index = 0; index < snippetLines; ++index) {
        QTextLine line = layout.createLine();
        if (!line.isValid())
            break;
        line.setLineWidth(area.width());
        line.setPosition({0, qreal(index * QFontMetrics(font).lineSpacing())});
    }
    layout.endLayout();
    layout.draw(&painter, area.topLeft());
}

} // namespace

int HitDelegate::rowHeight(const QFontMetrics &metrics)
{
    return (snippetLines + 3) * metrics.lineSpacing();
}

void HitDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const SearchHit &hit = m_model.hit(index.row());
    const QPalette &palette = option.palette;
    const int lineHeight = option.fontMetrics.lineSpacing();
    QRect area = option.rect.adjusted(lineHeight / 2, lineHeight / 2, -lineHeight / 2, 0);
    const auto drawLine = [&](const QString &text, const QFont &font, const QColor &colour, Qt::TextElideMode mode) {
        painter->setFont(font);
        painter->setPen(colour);
        painter->drawText(area, Qt::TextSingleLine, QFontMetrics(font).elidedText(text, mode, area.width()));
        area.setTop(area.top() + lineHeight);
    };

    painter->save();
    painter->setClipRect(option.rect);
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, blend(palette.base().color(), palette.highlight().color(), 0.22F));
    drawLine(hit.title.isEmpty() ? hit.url : hit.title, scaledFont(option.font, 1), palette.text().color(),
             Qt::ElideRight);
    drawLine(hit.url, option.font, colourOf(Outcome::Indexed, palette), Qt::ElideMiddle);
    painter->setPen(palette.text().color());
    drawSnippet(*painter, hit.snippet, option.font, area);
    painter->restore();
}

} // namespace cw
