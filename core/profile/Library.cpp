#include "profile/Library.h"

#include "base/Tr.h"
#include "profile/Import.h"
#include "profile/OptionTable.h"
#include "profile/PatternSet.h"
#include "profile/ProfileFile.h"
#include "profile/Schedule.h"
#include "profile/Settings.h"
#include "profile/TextFile.h"

#include <QDir>
#include <QRegularExpression>

namespace cw {

namespace {

QStringList profileFilesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({'*' + profileSuffix}, QDir::Files, QDir::IgnoreCase))
        paths << file.absoluteFilePath();
    return paths;
}

/// Copies the changed options, without those that say where and when a crawl starts and where its documents go.
void copyRules(const Profile &from, Profile &to)
{
    const QStringList startPoints{"crawlingURL",       "sitemapURL",    "crawlingFile",
                                  "crawlingFile$file", "expectIndexed", "expectSkipped"};
    for (const Option &option : allOptions()) {
        if (!option.isDefault(from) && !startPoints.contains(option.name) && option.group != OptionGroup::Upkeep)
            option.copy(from, to);
    }
}

Status checkExclusions(const Lines &patterns, const QString &file)
{
    const Status valid = checkPatterns(patterns);
    return valid ? valid : Error::badInput(Tr::tr("%1: %2").arg(file, valid.error().message));
}

} // namespace

QStringList Library::profiles() const
{
    return profileFilesIn(m_folder + "/profiles");
}

Result<QString> Library::addProfile(const Profile &profile) const
{
    return saveProfileIn(m_folder + "/profiles", profile);
}

QString Library::findProfile(const Profile &profile) const
{
    const std::string key = seriesKeyOf(profile);
    for (const QString &path : profiles()) {
        if (const Result<Imported> saved = importOne(path); saved && seriesKeyOf(saved->profile) == key)
            return path;
    }
    return {};
}

Result<QString> Library::keepScheduled(const Profile &profile) const
{
    if (!scheduleOf(profile) || !profile.isScheduleOn)
        return QString();
    if (const QString path = findProfile(profile); !path.isEmpty()) {
        const Result<Imported> saved = importOne(path);
        return saved && saved->profile == profile
                   ? QString()
                   : Tr::tr("Scheduled runs follow %1, which differs from this plan.").arg(path);
    }
    const Result<QString> path = addProfile(profile);
    return path ? Tr::tr("For its schedule, the plan is saved as %1. It runs while the window or serve is up.")
                      .arg(*path)
                : path;
}

QString Library::presetFile(const QString &name) const
{
    return profilePath(m_folder + "/presets", name);
}

QStringList Library::presetNames() const
{
    QStringList names;
    for (const QString &path : profileFilesIn(m_folder + "/presets"))
        names << titleOfProfileFile(path);
    return names;
}

bool Library::hasPreset(const QString &name) const
{
    return QFile::exists(presetFile(name));
}

Status Library::savePreset(const QString &name, const Profile &profile) const
{
    if (name.trimmed().isEmpty() || findPreset(name))
        return Error::badInput(Tr::tr("A preset needs a name that no built-in preset has, unlike \"%1\".").arg(name));
    Profile preset{.name = name};
    copyRules(profile, preset);
    QDir().mkpath(m_folder + "/presets");
    return saveProfile(preset, presetFile(name));
}

Status Library::removePreset(const QString &name) const
{
    QFile file(presetFile(name));
    return file.remove() ? Status() : Error{Tr::tr("Cannot delete %1: %2.").arg(file.fileName(), file.errorString())};
}

Status Library::applyPreset(Profile &profile, const QString &name) const
{
    if (const Preset *builtIn = findPreset(name))
        return applySettings(profile, QString(builtIn->settings).split(' '));
    if (!hasPreset(name)) {
        QStringList names;
        for (const Preset &preset : allPresets())
            names << preset.name;
        return Error::badInput(
            Tr::tr("There is no preset \"%1\". The presets are %2.").arg(name, (names + presetNames()).join(", ")));
    }
    const Result<Imported> own = importOne(presetFile(name));
    if (!own)
        return own.error();
    copyRules(own->profile, profile);
    return {};
}

Result<Lines> Library::exclusionLines() const
{
    if (!QFile::exists(exclusionsFile()))
        return Lines();
    const Result<QString> text = readTextFile(exclusionsFile());
    return text ? Result<Lines>(splitLines(*text)) : text.error();
}

Result<Lines> Library::exclusions() const
{
    Result<Lines> patterns = exclusionLines();
    if (!patterns)
        return patterns;
    if (const Status valid = checkExclusions(*patterns, exclusionsFile()); !valid)
        return valid.error();
    std::erase(*patterns, "");
    return patterns;
}

Status Library::setExclusions(const Lines &patterns) const
{
    if (Status valid = checkExclusions(patterns, exclusionsFile()); !valid)
        return valid;
    return writeFileAtomically(exclusionsFile(), (joinLines(patterns) + '\n').toUtf8());
}

Result<QString> saveProfileIn(const QString &folder, const Profile &profile)
{
    QDir().mkpath(folder);
    const QString first = profilePath(folder, displayName(profile));
    QString path = first;
    for (int copy = 2; QFile::exists(path); ++copy)
        path = first.chopped(profileSuffix.size()) + ' ' + QString::number(copy) + profileSuffix;
    const Status saved = saveProfile(profile, path);
    return saved ? Result<QString>(path) : saved.error();
}

QString profilePath(const QString &folder, const QString &name)
{
    constexpr int longestName = 60;
    static const QRegularExpression unsafe(R"([<>:"/\\|?*\p{Cc}]|^\.)");
    return QDir(folder).absoluteFilePath(name.trimmed().left(longestName).replace(unsafe, "_") + profileSuffix);
}

QString titleOfProfileFile(const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    return name.endsWith(profileSuffix) ? name.chopped(profileSuffix.size()) : name;
}

} // namespace cw
