#pragma once

#include "engine/Request.h"
#include "profile/Schedule.h"
#include "store/Workspace.h"

#include <QDateTime>

namespace cw {

struct ScheduledProfile {
    QString path;
    Profile profile;
    /// Why the file or its schedule cannot be read.
    QString fault;
    DueRun run;
    /// Nothing if it is switched off. In the past if a run was missed.
    std::optional<WallTime> next;
    /// The handle of its newest crawl, if the user has paused that.
    QString pausedCrawl;

    QString describeNext() const;
    Request toRequest() const;
};

/// The workspace's saved profiles that have a schedule, and when each is due.
class ScheduleBook
{
public:
    explicit ScheduleBook(Workspace workspace) : m_workspace(std::move(workspace)) {}

    Result<std::vector<ScheduledProfile>> read(WallTime now, const QTimeZone &zone = QTimeZone::systemTimeZone());

private:
    struct File {
        qint64 size = -1;
        WallTime modified;
        /// Nothing if it has no schedule.
        std::optional<ScheduledProfile> entry;
    };

    void readFiles();

    const Workspace m_workspace;
    std::map<QString, File> m_files;
};

} // namespace cw
