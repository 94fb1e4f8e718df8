#pragma once

#include "base/Result.h"
#include "store/Structure.h"

#include <QGraphicsView>

namespace cw {

/// Draws a structure: each node as a pie of its outcomes, sized by its URLs.
class GraphView : public QGraphicsView
{
    Q_OBJECT

public:
    GraphView();

    void setStructure(Structure structure);
    const Structure &structure() const { return m_structure; }
    /// In the viewport.
    QPoint centreOf(size_t node) const { return mapFromScene(m_places.at(node)); }

    void zoom(qreal factor);
    /// Shows the whole graph, and keeps doing so until the next zoom.
    void fit();
    /// As SVG if the name ends in .svg, and else as PNG.
    Status save(const QString &path) const;

signals:
    void clicked(const cw::Structure::Node &node);
    void opened(const cw::Structure::Node &node);

protected:
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void draw();
    void drawNode(size_t index, qreal radius, const QString &label);
    void choose(std::optional<size_t> node);
    std::optional<size_t> nodeAt(const QPoint &position) const;

    Structure m_structure;
    std::vector<QPointF> m_places;
    std::optional<QString> m_chosenArea;
    bool m_isFitted = true;
};

} // namespace cw
