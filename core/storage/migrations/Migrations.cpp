#include "storage/migrations/Migrations.h"

#include "base/FileLock.h"
#include "base/Tr.h"
#include "storage/migrations/Format1Migration.h"
#include "store/Schema.h"

#include <QFileInfo>

#include <thread>

namespace cw {

namespace {

bool isOutdated(const Workspace &workspace)
{
    if (!QFileInfo(workspace.databaseFile()).isFile() || QFileInfo(workspace.databaseFile()).size() == 0)
        return false;
    try {
        Database database(workspace.databaseFile(), Database::Access::Read);
        const int64_t format = readFormat(database);
        return format != 0 && format < workspaceFormat;
    } catch (const StoreError &) {
        // The caller's own use of the workspace reports this error.
        return false;
    }
}

Status upgradeDatabase(const Workspace &workspace, const MigrationProgress &onProgress)
{
    try {
        Database database(workspace.databaseFile(), Database::Access::Write);
        onProgress(0);
        database.run("BEGIN IMMEDIATE");
        migrateFromFormat1(database, onProgress);
        database.run("COMMIT");
        onProgress(100);
        return {};
    } catch (const StoreError &error) {
        return Error{Tr::tr("%1 The upgrade of its format has been rolled back, and nothing is lost.")
                         .arg(workspace.unusable(error.message()).message)};
    }
}

} // namespace

Status migrateWorkspace(const Workspace &workspace, const MigrationProgress &onProgress)
{
    constexpr Milliseconds pollInterval(50);
    constexpr Seconds ownerExitTimeout(4);
    const TimePoint start = Clock::now();
    while (isOutdated(workspace)) {
        FileLock lock(workspace.folder());
        if (lock.tryLock()) {
            // An owner that has crashed leaves this file, which would make other processes stop waiting.
            QFile::remove(workspace.socketPointerFile());
            return isOutdated(workspace) ? upgradeDatabase(workspace, onProgress ? onProgress : [](int) {}) : Status();
        }
        if (!lock.fault().isEmpty())
            return workspace.unusable(lock.fault());
        if (Clock::now() > start + ownerExitTimeout && QFile::exists(workspace.socketPointerFile()))
            return workspace.unusable(Tr::tr("an older Crawlwright is using it. End that program, so that this one "
                                             "can upgrade the workspace"));
        std::this_thread::sleep_for(pollInterval);
    }
    return {};
}

} // namespace cw
