#include "store/Workspace.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "store/Schema.h"

#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <QStorageInfo>

#include <filesystem>

namespace cw {

namespace {

QString defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/crawlwright/workspace";
}

} // namespace

Workspace::Workspace(const QString &folder) : m_folder(QDir(folder.isEmpty() ? defaultFolder() : folder).absolutePath())
{
}

Error Workspace::unusable(const QString &cause) const
{
    return {Tr::tr("Cannot use the workspace %1: %2.").arg(m_folder, cause)};
}

bool Workspace::exists() const
{
    return QFileInfo::exists(m_folder);
}

Status Workspace::create() const
{
    if (exists() && !QFileInfo(m_folder).isDir())
        return unusable(Tr::tr("it is a file, not a folder"));
    if (!exists()) {
        if (!QDir().mkpath(m_folder))
            return unusable(Tr::tr("the folder cannot be created"));
        QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    if (const QByteArray type = QStorageInfo(m_folder).fileSystemType(); isNetworkFileSystem(type.toStdString()))
        return unusable(Tr::tr("it is on a network file system (%1), which can damage its database. Choose a folder on "
                               "a disk of this machine")
                            .arg(type));
    // SQLite gives its journal files the permissions of this one. An existing file is never opened here, because
    // closing it would release the locks that SQLite holds on it in this process.
    QFile database(databaseFile());
    if (!database.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) &&
        !database.exists())
        return unusable(database.errorString());
    return {};
}

Workspace::Usage Workspace::usage() const
{
    constexpr int64_t largestReserve = int64_t(256) << 20;
    const int64_t log = QFileInfo(databaseFile() + "-wal").size();
    std::error_code unknown;
    const std::filesystem::space_info disk = std::filesystem::space(QDir(m_folder).filesystemPath(), unknown);
    const auto free = int64_t(disk.available);
    // The log may still have to be copied into the database.
    const bool isNearlyFull = !unknown && free < log + std::min(largestReserve, int64_t(disk.capacity / 4));
    const int64_t used = QFileInfo(databaseFile()).size() + log;
    return {used, free, isNearlyFull, free > log + std::min(largestReserve, 2 * used)};
}

QString Workspace::Usage::describe() const
{
    const QLocale locale;
    return Tr::tr("The workspace takes %1, and its disk has %2 free.")
        .arg(locale.formattedDataSize(used, 1), locale.formattedDataSize(free, 1));
}

Status Workspace::read(const std::function<void(Database &)> &reader, const std::stop_token &stopToken) const
{
    const QFileInfo folder(m_folder);
    if (folder.exists() && !folder.isDir())
        return unusable(Tr::tr("it is a file, not a folder"));
    if (folder.exists() && !folder.isExecutable())
        return unusable(Tr::tr("permission denied"));
    if (QFileInfo(databaseFile()).size() == 0)
        return {};
    try {
        Database database(databaseFile(), Database::Access::Read);
        database.run("BEGIN");
        if (stopToken.stop_possible())
            database.cancelWhen([&stopToken] { return stopToken.stop_requested(); });
        if (hasSchema(database))
            reader(database);
        return {};
    } catch (const StoreError &error) {
        return stopToken.stop_requested() ? Error{Tr::tr("Cancelled.")} : unusable(error.message());
    }
}

bool isNetworkFileSystem(std::string_view type)
{
    return ascii::hasWord(
        "nfs nfs4 cifs smb3 smbfs ncpfs afs 9p ceph lustre gpfs beegfs vboxsf davfs fuse.sshfs fuse.rclone "
        "fuse.glusterfs fuse.ceph-fuse fuse.s3fs fuse.gcsfuse fuse.gvfsd-fuse fuse.vmhgfs-fuse",
        type);
}

} // namespace cw
