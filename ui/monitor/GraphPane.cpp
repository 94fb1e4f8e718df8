#include "monitor/GraphPane.h"

#include "monitor/GraphView.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Question.h"

#include <QFileDialog>
#include <QToolButton>

namespace cw {

GraphPane::GraphPane(const Workspace &workspace)
    : m_showHosts(newAction(this, "graphHosts", tr("All hosts"))), m_save(newAction(this, "saveGraph", tr("Save..."))),
      m_hint(new PlainLabel), m_view(new GraphView), m_read(workspace, [this](Result<Structure> structure) {
          m_pacer.finish();
          display(structure ? std::move(*structure) : Structure());
      })
{
    m_hint->setMuted();
    m_hint->setWordWrap(false);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(columnOf({{m_view, 1}, createTools()}));
    layout()->setContentsMargins({});
    layout()->setSpacing(2);
    connect(m_view, &GraphView::clicked, this, [this](const Structure::Node &node) { emit areaChosen(node.area); });
    connect(m_view, &GraphView::opened, this, [this](const Structure::Node &node) {
        if (node.isOneHost)
            open(node.area);
    });
    connect(m_showHosts, &QAction::triggered, this, [this] {
        m_mayOpenOnlyHost = false;
        open({});
    });
    connect(m_save, &QAction::triggered, this, &GraphPane::askToSave);
}

QLayout *GraphPane::createTools()
{
    QAction *zoomOut = newAction(this, "zoomOut", tr("Zoom out"));
    QAction *zoomIn = newAction(this, "zoomIn", tr("Zoom in"));
    QAction *fit = newAction(this, "fitGraph", tr("Fit"));
    zoomOut->setIconText("−");
    zoomIn->setIconText("+");
    connect(zoomOut, &QAction::triggered, this, [this] { m_view->zoom(1 / 1.4); });
    connect(zoomIn, &QAction::triggered, this, [this] { m_view->zoom(1.4); });
    connect(fit, &QAction::triggered, m_view, &GraphView::fit);
    QBoxLayout *tools = rowOf({{m_hint, 1}});
    for (QAction *action : {m_showHosts, zoomOut, zoomIn, fit, m_save}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        tools->addWidget(button);
    }
    return tools;
}

void GraphPane::setCrawl(const QString &handle)
{
    m_handle = handle;
    m_mayOpenOnlyHost = true;
    open({});
}

void GraphPane::open(const QString &site)
{
    m_site = site;
    m_showHosts->setEnabled(!site.isEmpty());
    m_read.cancel();
    m_countsShown = {};
    m_pacer.makeDue();
    display({});
    m_view->fit();
    if (isVisible() && m_pacer.isDue())
        read();
}

void GraphPane::refresh(const CrawlStatus &status)
{
    if (status.state != CrawlState::Running)
        m_pacer.makeDue();
    if (!isVisible() || status.counts == m_countsShown || m_read.isBusy() || !m_pacer.isDue())
        return;
    m_countsShown = status.counts;
    read();
}

void GraphPane::read()
{
    m_read.read([handle = m_handle, site = m_site](Database &database, const std::stop_token &stopToken) {
        return readStructure(database, crawls::idOf(database, handle), site, stopToken);
    });
}

void GraphPane::display(Structure structure)
{
    const auto isCrawled = [](const Structure::Node &node) {
        return node.urls() > node.counts.at(size_t(Outcome::Rejected));
    };
    const auto crawled = std::ranges::find_if(structure.nodes, isCrawled);
    if (m_mayOpenOnlyHost && std::ranges::count_if(structure.nodes, isCrawled) == 1 && crawled->isOneHost) {
        open(crawled->area);
        return;
    }
    m_hint->setText(structure.nodes.empty() ? tr("Reading...")
                    : m_site.isEmpty()      ? tr("Double-click a host for its folders.")
                                            : tr("Click a folder to filter the log."));
    m_save->setEnabled(!structure.nodes.empty());
    m_view->setStructure(std::move(structure));
}

void GraphPane::askToSave()
{
    auto *dialog = new QFileDialog(this, tr("Save the graph"), {}, tr("PNG image (*.png);;SVG image (*.svg)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString &filter) { dialog->setDefaultSuffix(filter.contains("*.svg") ? "svg" : "png"); });
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        if (const Status saved = m_view->save(path); !saved)
            tell(this, saved.error().message);
    });
    dialog->open();
}

} // namespace cw
