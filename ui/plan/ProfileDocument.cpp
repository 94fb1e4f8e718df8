#include "plan/ProfileDocument.h"

#include "plan/PlanModel.h"
#include "profile/ProfileFile.h"

#include <QFileInfo>
#include <QSettings>

namespace cw {

namespace {
constexpr const char *recentKey = "recentProfiles";
constexpr qsizetype mostRecent = 10;
} // namespace

ProfileDocument::ProfileDocument(Library library, PlanModel &model) : m_library(std::move(library)), m_model(model) {}

bool ProfileDocument::isModified() const
{
    return !m_model.history().isClean();
}

QStringList ProfileDocument::listedFiles() const
{
    QStringList paths = m_library.profiles();
    if (!m_path.isEmpty() && !paths.contains(m_path))
        paths << m_path;
    return paths;
}

QStringList ProfileDocument::recentFiles()
{
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    return paths;
}

void ProfileDocument::show(Profile profile, const QString &path)
{
    const bool wouldBeLost = path.isEmpty() && profile != Profile();
    m_model.reset(std::move(profile));
    setFile(path);
    if (wouldBeLost)
        m_model.history().resetClean();
}

Status ProfileDocument::save()
{
    return m_path.isEmpty() ? addToLibrary() : saveAs(m_path);
}

Status ProfileDocument::saveAs(const QString &path)
{
    Status saved = saveProfile(m_model.profile(), path);
    if (saved)
        setFile(path);
    return saved;
}

Status ProfileDocument::addToLibrary()
{
    const Result<QString> path = m_library.addProfile(m_model.profile());
    if (!path)
        return path.error();
    setFile(*path);
    return {};
}

Status ProfileDocument::duplicate()
{
    m_model.edit([](Profile &profile) { profile.name = tr("%1 copy").arg(displayName(profile)); });
    return addToLibrary();
}

Status ProfileDocument::rename(const QString &name)
{
    const QString oldPath = m_path;
    const QString newPath = profilePath(QFileInfo(oldPath).path(), name);
    if (!oldPath.isEmpty() && newPath != oldPath && !QFile::rename(oldPath, newPath))
        return Error{QFileInfo::exists(newPath) ? tr("There already is a profile named \"%1\".").arg(name)
                                                : tr("Cannot rename %1.").arg(oldPath)};
    if (!oldPath.isEmpty())
        m_path = newPath;
    m_model.edit([&name](Profile &profile) { profile.name = name; });
    return save();
}

Status ProfileDocument::remove()
{
    if (QFile file(m_path); file.exists() && !file.remove())
        return Error{tr("Cannot delete %1: %2.").arg(m_path, file.errorString())};
    show({}, {});
    return {};
}

void ProfileDocument::setFile(const QString &path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_model.history().setClean();
    if (!m_path.isEmpty()) {
        QStringList recent = QStringList{m_path} + recentFiles();
        recent.removeDuplicates();
        QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    }
    emit filesChanged();
}

} // namespace cw
