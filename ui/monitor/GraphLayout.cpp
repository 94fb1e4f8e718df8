#include "monitor/GraphLayout.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

/// Pushes overlapping boxes apart along the shorter way out. Returns whether there were any.
bool separate(std::vector<QPointF> &places, const std::vector<QSizeF> &boxes)
{
    bool hasMoved = false;
    for (size_t first = 0; first < places.size(); ++first) {
        for (size_t second = 0; second < first; ++second) {
            const QPointF gap = places[first] - places[second];
            const QSizeF overlap = (boxes[first] + boxes[second]) / 2 - QSizeF(std::abs(gap.x()), std::abs(gap.y()));
            if (overlap.isEmpty())
                continue;
            const QPointF push = overlap.width() < overlap.height()
                                     ? QPointF(std::copysign(overlap.width() / 2 + 0.5, gap.x()), 0)
                                     : QPointF(0, std::copysign(overlap.height() / 2 + 0.5, gap.y()));
            places[first] += push;
            places[second] -= push;
            hasMoved = true;
        }
    }
    return hasMoved;
}

} // namespace

std::vector<QPointF> layOutGraph(const std::vector<QSizeF> &boxes, const std::vector<Structure::Edge> &edges,
                                 qreal aspect)
{
    constexpr qreal goldenAngle = 2.39996;
    constexpr int rounds = 300;
    qreal area = 0;
    for (const QSizeF &box : boxes)
        area += box.width() * box.height();
    const qreal unit = std::sqrt(area / qreal(std::max<size_t>(boxes.size(), 1)));
    std::vector<QPointF> places;
    for (size_t node = 0; node < boxes.size(); ++node) {
        const qreal angle = goldenAngle * qreal(node);
        places.push_back(unit * std::sqrt(qreal(node)) * QPointF(std::cos(angle), std::sin(angle)));
    }

    for (int round = 0; round < rounds; ++round) {
        std::vector<QPointF> forces;
        forces.reserve(places.size());
        for (const QPointF &place : places) {
            QPointF force(-0.9 * place.x() / aspect, -0.9 * place.y() * aspect);
            for (const QPointF &other : places)
                force +=
                    (place - other) * (0.6 * unit * unit / (QPointF::dotProduct(place - other, place - other) + 1));
            forces.push_back(force);
        }
        for (const Structure::Edge &edge : edges) {
            const QPointF pull = 1.2 * (places[edge.to] - places[edge.from]);
            forces[edge.from] += pull;
            forces[edge.to] -= pull;
        }
        const qreal longestStep = 0.5 * unit * (1 - qreal(round) / rounds);
        for (size_t node = 0; node < places.size(); ++node)
            places[node] +=
                forces[node] * std::min(0.1, longestStep / (std::hypot(forces[node].x(), forces[node].y()) + 1));
        if (2 * round > rounds)
            separate(places, boxes);
    }
    for (int round = 0; round < rounds && separate(places, boxes); ++round) {
    }
    return places;
}

} // namespace cw
