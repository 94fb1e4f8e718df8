#pragma once

#include "plan/PlanModel.h"
#include "planning/Previewer.h"

#include <QWidget>

class QPushButton;
class QTreeView;

namespace cw {

class FolderModel;
class UrlNotes;

/// The site as a tree, from which rules are written, and the URLs of the selected folder.
class SiteTab : public QWidget
{
    Q_OBJECT

public:
    explicit SiteTab(PlanModel &model);

    void setPreview(const std::shared_ptr<const Preview> &preview);

private:
    QPushButton *addRuleAction(const char *objectName, const QString &text, Lines Profile::*patterns);
    std::string selectedArea() const;
    void showFolder();

    PlanModel &m_model;
    std::shared_ptr<const Preview> m_preview;
    FolderModel *m_folders;
    QTreeView *m_tree;
    UrlNotes *m_urls;
    Background<std::vector<UrlNote>> m_listing;
};

} // namespace cw
