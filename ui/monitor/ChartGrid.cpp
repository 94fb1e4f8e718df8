#include "monitor/ChartGrid.h"

#include "monitor/Chart.h"

#include <QGridLayout>
#include <QTimer>

namespace cw {

namespace {

qreal toSeconds(std::chrono::duration<qreal> duration)
{
    return duration.count();
}

/// Far enough apart that the rates between them do not jitter with single pages.
std::vector<Sample> thinned(const std::vector<Sample> &samples)
{
    if (samples.empty())
        return {};
    const Milliseconds whole = samples.back().duration - samples.front().duration;
    const Milliseconds spacing =
        std::max({whole / 100, std::min<Milliseconds>(whole / 8, Seconds(2)), Milliseconds(1)});
    std::vector<Sample> kept{samples.front()};
    for (const Sample &sample : samples) {
        if (sample.duration - kept.back().duration >= spacing && samples.back().duration - sample.duration >= spacing)
            kept.push_back(sample);
    }
    if (whole > Milliseconds(0))
        kept.push_back(samples.back());
    return kept;
}

} // namespace

Sample sampleOf(const CrawlStatus &status)
{
    return {.duration = status.duration,
            .pages = status.pages,
            .bytes = status.bytes,
            .failed = status.count(Outcome::Failed),
            .queued = status.count(Outcome::Queued),
            .responses = status.responses,
            .responseTime = status.responseTime};
}

ChartGrid::ChartGrid()
    : m_pages(new TimeChart(Outcome::Indexed)), m_bytes(new TimeChart(Outcome::Loaded)),
      m_responses(new TimeChart(Outcome::Redirected)), m_queue(new TimeChart(Outcome::Queued)),
      m_failures(new TimeChart(Outcome::Failed)), m_depths(new DepthChart)
{
    constexpr int columns = 3;
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int place = 0;
         Chart *chart : std::initializer_list<Chart *>{m_pages, m_bytes, m_responses, m_queue, m_failures, m_depths}) {
        grid->addWidget(chart, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        grid->setRowStretch(place++ / columns, 1);
    }
    m_pages->setObjectName("pagesChart");
    m_queue->setObjectName("queueChart");
    m_depths->setObjectName("depthChart");
    m_pages->setCaption(tr("Pages per second"));
    m_responses->setCaption(tr("Mean response time, ms"));
    m_queue->setCaption(tr("Queued URLs"));
    m_failures->setCaption(tr("Failed URLs"));
    m_depths->setCaption(tr("URLs by depth, done and queued"));
    setSamples({});
    setDepths({});
}

void ChartGrid::setSamples(const std::vector<Sample> &all)
{
    QList<QPointF> pages;
    QList<QPointF> bytes;
    QList<QPointF> responses;
    QList<QPointF> queue;
    QList<QPointF> failures;
    const std::vector<Sample> samples = thinned(all);
    for (size_t i = 0; i < samples.size(); ++i) {
        const Sample &now = samples[i];
        const qreal time = toSeconds(now.duration);
        queue << QPointF(time, qreal(now.queued));
        failures << QPointF(time, qreal(now.failed));
        if (i == 0)
            continue;
        const Sample &before = samples[i - 1];
        const qreal span = toSeconds(now.duration - before.duration);
        const auto add = [&](QList<QPointF> &points, qreal mean) {
            if (points.isEmpty())
                points << QPointF(time - span, mean);
            points << QPointF(time, mean);
        };
        add(pages, qreal(std::max<int64_t>(now.pages - before.pages, 0)) / span);
        add(bytes, qreal(now.bytes - before.bytes) / span / 1024);
        if (now.responses > before.responses)
            add(responses,
                1000 * toSeconds(now.responseTime - before.responseTime) / qreal(now.responses - before.responses));
    }
    const bool isFast = std::ranges::any_of(bytes, [](const QPointF &point) { return point.y() > 2048; });
    for (QPointF &point : bytes)
        point.ry() /= isFast ? 1024 : 1;
    m_bytes->setCaption(isFast ? tr("MiB per second") : tr("KiB per second"));

    // One after another, because drawing them all at once would hold up the window.
    Milliseconds delay(0);
    const auto showLater = [&delay](TimeChart *chart, const QList<QPointF> &points, bool isCount) {
        QTimer::singleShot(delay += Milliseconds(40), Qt::PreciseTimer, chart,
                           [=] { chart->setPoints(points, isCount); });
    };
    showLater(m_pages, pages, false);
    showLater(m_bytes, bytes, false);
    showLater(m_responses, responses, false);
    showLater(m_queue, queue, true);
    showLater(m_failures, failures, true);
}

void ChartGrid::setDepths(const DepthProfile &depths)
{
    m_depths->setDepths(depths);
}

} // namespace cw
