#pragma once

#include "engine/Task.h"
#include "fetch/NetworkSetup.h"
#include "store/Workspace.h"

namespace cw {

struct PreparedRun {
    RunPointer run;
    Lines exclusions;
    /// For the crawl's record.
    QString notes;
    /// The unusable lines of its list, if that was read.
    std::optional<QString> listFaults;
};

/// A run that is to load pages also needs its Access, which a preview must not wait or fail for.
enum class RunUse { Preview, Crawl };

/// Validates a profile and reads the files that go with it. `listed` spares reading the list of file mode again.
Result<PreparedRun> prepareRun(CrawlId crawl, const Profile &profile, std::optional<std::vector<Url>> listed,
                               const Workspace &workspace, const NetworkSetup &setup, RunUse use = RunUse::Preview);

} // namespace cw
