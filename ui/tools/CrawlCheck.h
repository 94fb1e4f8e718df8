#pragma once

#include "engine/Prober.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"
#include "widgets/Remarks.h"

namespace cw {

class GridModel;
class LinesEdit;

/// Asks what robots.txt and the server say to a list of URLs, under the open profile's agent and overrides.
class CrawlCheck : public Dialog
{
    Q_OBJECT

public:
    CrawlCheck(QWidget *parent, Profile profile, NetworkSetup setup, QString workspaceFolder);

private:
    void check();
    void showProbes(const Result<std::vector<Probe>> &probes);

    const Profile m_profile;
    const NetworkSetup m_setup;
    const QString m_workspaceFolder;
    LinesEdit *m_urls;
    Remarks *m_remarks;
    GridModel *m_results;
    std::vector<Remark> m_faults;
    Background<Result<std::vector<Probe>>> m_job;
};

} // namespace cw
