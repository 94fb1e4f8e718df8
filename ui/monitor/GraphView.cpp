#include "monitor/GraphView.h"

#include "monitor/GraphLayout.h"
#include "widgets/Theme.h"

#include <QGraphicsEllipseItem>
#include <QSaveFile>
#include <QSvgGenerator>
#include <QWheelEvent>

#include <cmath>

namespace cw {

namespace {

/// A decoded folder name may hold characters that XML cannot.
QString printable(const QString &text)
{
    std::u32string characters = text.toStdU32String();
    std::ranges::replace_if(
        characters, [](char32_t character) { return !QChar::isPrint(character); }, QChar::ReplacementCharacter);
    return QString::fromStdU32String(characters);
}

} // namespace

GraphView::GraphView()
{
    setObjectName("graph");
    setAccessibleName(tr("Structure graph"));
    setAccessibleDescription(tr("Space chooses the next node, Enter opens it, and plus and minus zoom."));
    setScene(new QGraphicsScene(this));
    setRenderHint(QPainter::Antialiasing);
    setDragMode(ScrollHandDrag);
    setTransformationAnchor(AnchorUnderMouse);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void GraphView::setStructure(Structure structure)
{
    m_structure = std::move(structure);
    draw();
}

void GraphView::draw()
{
    scene()->clear();
    const QFontMetricsF metrics(font());
    int64_t largest = 1;
    for (const Structure::Node &node : m_structure.nodes)
        largest = std::max(largest, node.urls());
    std::vector<qreal> radii;
    std::vector<QSizeF> boxes;
    QStringList labels;
    for (const Structure::Node &node : m_structure.nodes) {
        radii.push_back(metrics.height() * (0.3 + 1.2 * std::sqrt(qreal(node.urls()) / qreal(largest))));
        labels << metrics.elidedText(printable(node.label), Qt::ElideMiddle, 24 * metrics.averageCharWidth());
        const qreal width = std::max(2 * radii.back(), metrics.horizontalAdvance(labels.back()));
        boxes.emplace_back(width + metrics.height() / 2, 2 * radii.back() + 1.5 * metrics.height());
    }
    m_places = layOutGraph(boxes, m_structure.edges, std::clamp(qreal(width()) / std::max(height(), 1), 0.6, 2.5));

    const QColor edgeColour = blend(palette().base().color(), palette().text().color(), 0.22F);
    for (const Structure::Edge &edge : m_structure.edges)
        scene()->addLine({m_places[edge.from], m_places[edge.to]},
                         QPen(edgeColour, 1 + std::min(qreal(edge.urls) / qreal(largest), 1.0)));
    for (size_t index = 0; index < m_places.size(); ++index)
        drawNode(index, radii[index], labels[qsizetype(index)]);
    scene()->setSceneRect(scene()->itemsBoundingRect().adjusted(-8, -8, 8, 8));
    if (m_isFitted)
        fit();
}

void GraphView::drawNode(size_t index, qreal radius, const QString &label)
{
    constexpr int fullCircle = 360 * 16;
    const Structure::Node &node = m_structure.nodes[index];
    const QRectF circle(m_places[index] - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    const bool isChosen = node.area == m_chosenArea;
    QGraphicsEllipseItem *disc = scene()->addEllipse(
        circle.adjusted(-1, -1, 1, 1), isChosen ? QPen(palette().highlight(), 4) : QPen(mutedText(palette()), 0.6),
        palette().base());
    disc->setData(0, qulonglong(index));

    QStringList facts{node.area.isEmpty() ? node.label : node.area};
    int64_t before = 0;
    for (const Outcome outcome : allOutcomes) {
        const int64_t count = node.counts.at(size_t(outcome));
        if (count == 0)
            continue;
        facts << tr("%1: %L2").arg(labelOf(outcome)).arg(count);
        auto *slice = new QGraphicsEllipseItem(circle, disc);
        slice->setPen(Qt::NoPen);
        const bool isPale = outcome == Outcome::Queued || outcome == Outcome::Rejected;
        slice->setBrush(blend(palette().base().color(), colourOf(outcome, palette()), isPale ? 0.45F : 1));
        slice->setStartAngle(int(fullCircle * before / node.urls()));
        before += count;
        slice->setSpanAngle(int(fullCircle * before / node.urls()) - slice->startAngle());
    }
    auto *text = new QGraphicsSimpleTextItem(label, disc);
    text->setFont(font());
    text->setBrush(palette().text());
    text->setPos(circle.center().x() - text->boundingRect().width() / 2, circle.bottom() + 1);
    for (QGraphicsItem *part : disc->childItems() + QList<QGraphicsItem *>{disc})
        part->setToolTip(plainTooltip(facts.join('\n')));
}

void GraphView::zoom(qreal factor)
{
    m_isFitted = false;
    const qreal wanted = std::clamp(transform().m11() * factor, 0.2, 8.0) / transform().m11();
    scale(wanted, wanted);
}

void GraphView::fit()
{
    m_isFitted = true;
    const QSizeF whole = scene()->sceneRect().size();
    const qreal factor =
        whole.isEmpty() ? 1
                        : std::min({viewport()->width() / whole.width(), viewport()->height() / whole.height(), 1.25});
    setTransform(QTransform::fromScale(factor, factor));
}

Status GraphView::save(const QString &path) const
{
    const QRectF page(QPointF(), scene()->sceneRect().size().toSize());
    const auto paint = [&](QPaintDevice &device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(page, palette().base());
        scene()->render(&painter, page);
    };
    QSaveFile file(path);
    bool isWritten = file.open(QIODevice::WriteOnly);
    if (isWritten && path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setResolution(logicalDpiX());
        svg.setSize(page.size().toSize());
        svg.setViewBox(page);
        svg.setTitle(accessibleName());
        paint(svg);
    } else if (isWritten) {
        QImage image(2 * page.size().toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        paint(image);
        isWritten = image.save(&file, "PNG");
    }
    return isWritten && file.commit() ? Status() : Error{tr("Cannot write %1: %2.").arg(path, file.errorString())};
}

std::optional<size_t> GraphView::nodeAt(const QPoint &position) const
{
    const QGraphicsItem *item = itemAt(position);
    const QVariant index = item ? item->topLevelItem()->data(0) : QVariant();
    return index.isValid() ? std::optional<size_t>(index.toULongLong()) : std::nullopt;
}

void GraphView::choose(std::optional<size_t> node)
{
    if (!node)
        return;
    m_chosenArea = m_structure.nodes[*node].area;
    draw();
    emit clicked(m_structure.nodes[*node]);
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        choose(nodeAt(event->pos()));
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const auto node = nodeAt(event->pos()))
        emit opened(Structure::Node(m_structure.nodes[*node]));
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const std::vector<Structure::Node> &nodes = m_structure.nodes;
    const auto chosen =
        std::ranges::find_if(nodes, [this](const Structure::Node &node) { return node.area == m_chosenArea; });
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Plus ? 1.25 : 0.8);
    else if (key == Qt::Key_Space && !nodes.empty())
        choose(chosen == nodes.end() ? 0 : size_t(chosen - nodes.begin() + 1) % nodes.size());
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && chosen != nodes.end())
        emit opened(Structure::Node(*chosen));
    else
        QGraphicsView::keyPressEvent(event);
}

void GraphView::wheelEvent(QWheelEvent *event)
{
    zoom(std::pow(1.0015, event->angleDelta().y()));
}

void GraphView::resizeEvent(QResizeEvent *event)
{
    QGraphicsView::resizeEvent(event);
    if (m_isFitted)
        fit();
}

void GraphView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && scene())
        draw();
    QGraphicsView::changeEvent(event);
}

} // namespace cw
