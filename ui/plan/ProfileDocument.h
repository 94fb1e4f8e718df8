#pragma once

#include "profile/Library.h"

#include <QObject>

namespace cw {

class PlanModel;

/// Ties the plan to its file: one in the workspace's library, or one that the user opened.
class ProfileDocument : public QObject
{
    Q_OBJECT

public:
    ProfileDocument(Library library, PlanModel &model);

    /// Empty until the profile is first saved.
    const QString &path() const { return m_path; }
    bool isModified() const;
    /// The library's files, and the open one if it is not among them.
    QStringList listedFiles() const;
    /// The files that were last opened or saved, newest first.
    static QStringList recentFiles();

    /// With an empty path, the profile has no file yet.
    void show(Profile profile, const QString &path);
    Status save();
    Status saveAs(const QString &path);
    /// Saves a copy in the library, edits included, and goes on with that.
    Status duplicate();
    /// Names the profile and its file, and saves it.
    Status rename(const QString &name);
    /// Deletes the file, and begins a new profile.
    Status remove();

signals:
    void filesChanged();

private:
    Status addToLibrary();
    void setFile(const QString &path);

    const Library m_library;
    PlanModel &m_model;
    QString m_path;
};

} // namespace cw
