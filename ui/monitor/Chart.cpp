#include "monitor/Chart.h"

#include "base/Tr.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Theme.h"

#include <QAreaSeries>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <cmath>

namespace cw {

namespace {

/// 1, 2 or 5 times a power of ten.
qreal roundStep(qreal atLeast)
{
    const qreal power = std::pow(10, std::floor(std::log10(atLeast)));
    return power * (atLeast <= power ? 1 : atLeast <= 2 * power ? 2 : atLeast <= 5 * power ? 5 : 10);
}

/// The axis makes its ticks at each call, so a small step must never meet a large range.
void setScale(QValueAxis &axis, qreal from, qreal to, qreal step)
{
    axis.setTickInterval(std::max(step, axis.tickInterval()));
    axis.setRange(from, to);
    axis.setTickInterval(step);
}

} // namespace

Chart::Chart() : m_chart(new QChart), m_x(new QValueAxis), m_y(new QValueAxis), m_caption(newCaption())
{
    m_chart->legend()->hide();
    m_chart->setMargins({0, 4, 4, 0});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    m_chart->setBackgroundVisible(false);
    m_chart->addAxis(m_x, Qt::AlignBottom);
    m_chart->addAxis(m_y, Qt::AlignLeft);
    for (QValueAxis *axis : {m_x, m_y}) {
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(1);
        axis->setLabelFormat("%.10g");
        axis->setLabelsFont(scaledFont(font(), 0.85, QFont::Normal));
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
    }
    m_x->setGridLineVisible(false);
    auto *view = new QChartView(m_chart);
    view->setRenderHint(QPainter::Antialiasing);
    view->setFrameShape(QFrame::NoFrame);
    view->setFocusPolicy(Qt::NoFocus);
    view->setBackgroundRole(QPalette::NoRole);
    view->viewport()->setAutoFillBackground(false);
    for (QWidget *part : {static_cast<QWidget *>(view), static_cast<QWidget *>(m_caption)})
        part->setSizePolicy(QSizePolicy::Ignored, part == view ? QSizePolicy::Ignored : QSizePolicy::Fixed);
    view->setMinimumHeight(4 * fontMetrics().height());
    setLayout(columnOf({m_caption, {view, 1}}));
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
    applyPalette();
}

void Chart::setCaption(const QString &caption)
{
    m_caption->setText(caption);
}

void Chart::attach(QAbstractSeries *series)
{
    m_chart->addSeries(series);
    series->attachAxis(m_x);
    series->attachAxis(m_y);
}

void Chart::fitHeight(qreal highest, bool isCount)
{
    const qreal step = std::max(roundStep((highest > 0 ? highest : 1) / 3), isCount ? 1.0 : 0.0);
    setScale(*m_y, 0, step * std::max(std::ceil(highest / step), 1.0), step);
}

void Chart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange) {
        applyPalette();
        applyColours();
    }
}

void Chart::applyPalette()
{
    m_x->setLabelsColor(mutedText(palette()));
    m_y->setLabelsColor(mutedText(palette()));
    m_y->setGridLineColor(blend(palette().window().color(), palette().windowText().color(), 0.12F));
}

TimeChart::TimeChart(Outcome tone)
    : m_tone(tone), m_line(new QLineSeries), m_area(new QAreaSeries(new QLineSeries(this)))
{
    attach(m_area);
    attach(m_line);
    TimeChart::applyColours();
}

void TimeChart::setPoints(QList<QPointF> points, bool isCount)
{
    const qreal seconds = points.isEmpty() ? 0 : points.back().x();
    const qreal unit = seconds > 3 * 3600 ? 3600 : seconds > 180 ? 60 : 1;
    qreal highest = 0;
    for (QPointF &point : points) {
        point.rx() /= unit;
        highest = std::max(highest, point.y());
    }
    const qreal end = seconds > 0 ? seconds / unit : 1;
    m_x->setLabelFormat("%g " + (unit == 1 ? Tr::tr("s") : unit == 60 ? Tr::tr("min") : Tr::tr("h")));
    setScale(*m_x, 0, end, roundStep(end / 5));
    fitHeight(highest, isCount);
    m_line->replace(points);
    m_area->upperSeries()->replace(points);
}

void TimeChart::applyColours()
{
    QColor colour = colourOf(m_tone, palette());
    m_line->setPen(QPen(colour, 1.5));
    colour.setAlphaF(0.16F);
    m_area->setBrush(colour);
    m_area->setPen(QPen(Qt::transparent));
}

DepthChart::DepthChart() : m_done(new QBarSet({})), m_queued(new QBarSet({}))
{
    auto *bars = new QStackedBarSeries;
    bars->append({m_done, m_queued});
    bars->setBarWidth(0.8);
    attach(bars);
    DepthChart::applyColours();
}

void DepthChart::setDepths(const DepthProfile &depths)
{
    int shown = 4;
    int64_t highest = 0;
    for (int depth = 0; depth < int(depths.size()); ++depth) {
        const DepthCount &count = depths.at(size_t(depth));
        shown = count.done + count.queued > 0 ? std::max(shown, depth + 1) : shown;
        highest = std::max(highest, count.done + count.queued);
        for (const auto &[bars, value] :
             {std::pair(m_done, qreal(count.done)), std::pair(m_queued, qreal(count.queued))}) {
            if (depth >= bars->count())
                bars->append(value);
            else if (bars->at(depth) != value)
                bars->replace(depth, value);
        }
    }
    setScale(*m_x, -0.5, shown - 0.5, shown > 12 ? 2 : 1);
    fitHeight(qreal(highest), true);
}

void DepthChart::applyColours()
{
    m_done->setColor(colourOf(Outcome::Indexed, palette()));
    m_queued->setColor(blend(palette().base().color(), colourOf(Outcome::Queued, palette()), 0.4F));
    for (QBarSet *bars : {m_done, m_queued})
        bars->setBorderColor(Qt::transparent);
}

} // namespace cw
