#pragma once

#include "engine/Prober.h"
#include "profile/Library.h"
#include "widgets/Background.h"

class QProgressDialog;

namespace cw {

/// The looks at a site that the form offers before a crawl. Each loads the start pages, and stores nothing.
class SitePreviews : public QObject
{
    Q_OBJECT

public:
    SitePreviews(QWidget *parent, NetworkSetup setup, QString workspaceFolder);

    /// The start points that the link list would give.
    void showLinkList(const Profile &profile);
    void offerSitemaps(const Profile &profile, const std::function<void(const QString &)> &onChosen);
    /// What would be indexed of the first start page.
    void showSampleText(const Profile &profile);

private:
    void load(const Profile &profile, size_t mostPages, bool followsRedirects,
              std::function<void(const std::vector<Probe> &)> show);

    QWidget *m_window;
    const NetworkSetup m_setup;
    const QString m_workspaceFolder;
    QProgressDialog *m_progress = nullptr;
    std::function<void(const std::vector<Probe> &)> m_show;
    Background<Result<std::vector<Probe>>> m_job;
};

} // namespace cw
