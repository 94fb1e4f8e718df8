#pragma once

#include "fetch/NetworkSetup.h"
#include "planning/Pins.h"
#include "planning/Replay.h"
#include "planning/Summary.h"
#include "store/Workspace.h"

namespace cw {

struct Preview {
    std::shared_ptr<const Prediction> prediction;
    Summary summary;
    std::vector<Problem> warnings;
    std::vector<Pin> pins;
};

/// Makes previews, and keeps the map from one to the next. One thread at a time may use it.
class Previewer
{
public:
    /// With a handle, the map is that crawl alone; otherwise all that are on the profile's site.
    Previewer(Workspace workspace, NetworkSetup setup, QString handle = {});

    Result<Preview> preview(const Profile &profile, const ReplayProgress &progress = {});
    /// Its crawls have gone on since it was read.
    void forgetMap() { m_map.reset(); }

private:
    const Workspace m_workspace;
    const NetworkSetup m_setup;
    const QString m_handle;
    int64_t m_deletions = 0;
    std::shared_ptr<const SiteMap> m_map;
};

/// Runs the reader on the workspace, or with null if nothing is stored yet.
Status readOrEmpty(const Workspace &workspace, const std::function<void(Database *)> &reader);

inline constexpr int64_t defaultProbePages = 200;

/// A small crawl that maps the profile's site and leaves the index alone. It keeps to the profile's range, load filters
/// and speed, because they may be there for a reason.
Profile probeFor(Profile profile, int64_t pages = defaultProbePages);

} // namespace cw
