#pragma once

#include "store/History.h"

#include <QWidget>

class QAbstractSeries;
class QAreaSeries;
class QBarSet;
class QChart;
class QLineSeries;
class QValueAxis;

namespace cw {

class PlainLabel;

/// A small chart under a caption, in the colours of the palette.
class Chart : public QWidget
{
public:
    void setCaption(const QString &caption);

protected:
    Chart();

    void changeEvent(QEvent *event) override;
    virtual void applyColours() = 0;
    /// Also fixes the range of the y-axis at a round number. With `isCount`, its ticks are whole numbers.
    void fitHeight(qreal highest, bool isCount);
    void attach(QAbstractSeries *series);

    QChart *const m_chart;
    QValueAxis *const m_x;
    QValueAxis *const m_y;

private:
    void applyPalette();

    PlainLabel *m_caption;
};

/// A value over the time that a crawl has run.
class TimeChart : public Chart
{
public:
    explicit TimeChart(Outcome tone);

    /// x is in seconds.
    void setPoints(QList<QPointF> points, bool isCount = false);

private:
    void applyColours() override;

    const Outcome m_tone;
    QLineSeries *m_line;
    QAreaSeries *m_area;
};

class DepthChart : public Chart
{
public:
    DepthChart();

    void setDepths(const DepthProfile &depths);

private:
    void applyColours() override;

    QBarSet *m_done;
    QBarSet *m_queued;
};

} // namespace cw
