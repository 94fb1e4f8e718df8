#pragma once

#include "base/Result.h"
#include "profile/Profile.h"

#include <QStringList>

namespace cw {

/// The plain files beside a workspace's database: saved profiles, the user's presets, and the exclusions that hold for
/// every crawl.
class Library
{
public:
    explicit Library(QString workspaceFolder) : m_folder(std::move(workspaceFolder)) {}

    /// Paths, in the order of their names.
    QStringList profiles() const;
    /// Saves under a name that is not taken, and returns the path.
    Result<QString> addProfile(const Profile &profile) const;
    /// The path of the saved profile that is this one at another time; empty if there is none.
    QString findProfile(const Profile &profile) const;
    /// Only saved profiles are scheduled, so this saves one that has a schedule, unless it is saved already. Returns a
    /// note for the user, which may be empty.
    Result<QString> keepScheduled(const Profile &profile) const;

    QStringList presetNames() const;
    bool hasPreset(const QString &name) const;
    /// Keeps all that the profile changes, except its start points, pins, schedule and Solr.
    Status savePreset(const QString &name, const Profile &profile) const;
    Status removePreset(const QString &name) const;
    /// A built-in preset, or one of the user's.
    Status applyPreset(Profile &profile, const QString &name) const;

    /// Valid patterns, or an error that names the line.
    Result<Lines> exclusions() const;
    /// As they stand in the file, valid or not.
    Result<Lines> exclusionLines() const;
    Status setExclusions(const Lines &patterns) const;

private:
    QString presetFile(const QString &name) const;
    QString exclusionsFile() const { return m_folder + "/exclusions.txt"; }

    QString m_folder;
};

/// Saves into any folder, under a name that is not taken there, and returns the path.
Result<QString> saveProfileIn(const QString &folder, const Profile &profile);
/// The path that a profile of this name has in the folder.
QString profilePath(const QString &folder, const QString &name);
/// A profile file's name without folder and suffix.
QString titleOfProfileFile(const QString &path);

} // namespace cw
