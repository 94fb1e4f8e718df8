#include "preview/SiteTab.h"

#include "preview/FolderModel.h"
#include "preview/UrlNotes.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"

#include <QHeaderView>
#include <QTreeView>

namespace cw {

SiteTab::SiteTab(PlanModel &model)
    : m_model(model), m_folders(new FolderModel(this)), m_tree(new QTreeView), m_urls(new UrlNotes(model)),
      m_listing([this](const std::vector<UrlNote> &notes) { m_urls->setNotes(notes); })
{
    m_tree->setObjectName("siteTree");
    m_tree->setAccessibleName(tr("Hosts and folders"));
    m_tree->setModel(m_folders);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(fontMetrics().height());
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setDefaultSectionSize(fontMetrics().horizontalAdvance(labelOf(Fate::Unknown)) +
                                            fontMetrics().height() * 2 / 3);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_urls->setNames("folderUrls", tr("URLs in the folder"));

    QBoxLayout *rules =
        rowOf({addRuleAction("onlyFolder", tr("Only this folder"), &Profile::mustMatch),
               addRuleAction("doNotFollow", tr("Do not follow"), &Profile::mustNotMatch),
               addRuleAction("doNotIndex", tr("Do not index"), &Profile::indexMustNotMatch), LayoutPart::space()});
    setLayout(columnOf({splitterOf("siteSplitter", Qt::Vertical, {{columnOf({m_tree, rules}), 3}, {m_urls, 2}})}));
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SiteTab::showFolder);
    showFolder();
}

QPushButton *SiteTab::addRuleAction(const char *objectName, const QString &text, Lines Profile::*patterns)
{
    QAction *action = newAction(this, objectName, text);
    m_tree->addAction(action);
    connect(action, &QAction::triggered, this, [this, patterns] {
        m_model.edit([patterns, pattern = patternForArea(selectedArea())](Profile &profile) {
            if (!std::ranges::contains(profile.*patterns, pattern))
                (profile.*patterns).push_back(pattern);
        });
    });
    return newButtonFor(action);
}

std::string SiteTab::selectedArea() const
{
    const uint32_t folder = FolderModel::folderAt(m_tree->selectionModel()->selectedRows().value(0));
    return folder == 0 ? std::string() : m_preview->prediction->map->tree.folders().at(folder).area;
}

void SiteTab::setPreview(const std::shared_ptr<const Preview> &preview)
{
    const bool isNewMap = !m_preview || !preview || m_preview->prediction->map != preview->prediction->map;
    const std::string selected = selectedArea();
    m_preview = preview;
    m_folders->setPreview(preview);
    if (preview && isNewMap) {
        m_tree->expand(m_folders->index(0, 0, {}));
        const std::string url = "http://" + selected;
        if (const uint32_t folder = preview->prediction->map->tree.nearest(Location::of(url)))
            m_tree->setCurrentIndex(m_folders->indexOf(folder));
    }
    showFolder();
}

void SiteTab::showFolder()
{
    constexpr size_t mostUrls = 300;
    const uint32_t folder = FolderModel::folderAt(m_tree->selectionModel()->selectedRows().value(0));
    for (QAction *action : m_tree->actions())
        action->setEnabled(folder != 0);
    m_listing.start([preview = m_preview, folder](const std::stop_token &) {
        return preview ? urlsInFolder(*preview->prediction, folder, mostUrls) : std::vector<UrlNote>();
    });
}

} // namespace cw
