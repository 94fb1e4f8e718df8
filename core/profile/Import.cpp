#include "profile/Import.h"

#include "base/Tr.h"
#include "profile/HostLogin.h"
#include "profile/Option.h"
#include "profile/ProfileFile.h"
#include "profile/Schedule.h"
#include "profile/TextFile.h"
#include "profile/YacyImport.h"

#include <QDir>
#include <QRegularExpression>

namespace cw {

namespace {

bool namesLocalFile(const std::string &line)
{
    static const QRegularExpression fileUrl(R"((^|[^\w/])file:/)", QRegularExpression::CaseInsensitiveOption);
    return toQString(line).contains(fileUrl);
}

} // namespace

Result<std::vector<Imported>> importText(const QString &text)
{
    std::vector<Imported> imports;
    // Also with a comment before it, so that the error names the line.
    const QStringView content = QStringView(text).trimmed();
    if (content.startsWith('{') || content.startsWith('[') || content.contains(u"\"options\"")) {
        Result<Profile> profile = profileFromJson(text.toUtf8());
        if (!profile)
            return profile.error();
        imports.push_back({.profile = std::move(*profile)});
        return imports;
    }
    const Result<QList<YacyStart>> starts = readYacyForms(text);
    if (!starts)
        return starts.error();
    if (std::ranges::all_of(*starts, [](const YacyStart &start) { return start.parameters.isEmpty(); }))
        return Error::badInput(
            Tr::tr("It holds no profile: neither our JSON, nor a YaCy call, nor YaCy's profile XML."));
    for (const YacyStart &start : *starts)
        imports.push_back(importYacy(start));
    return imports;
}

std::vector<Imported> importFrom(const QString &source, const Result<QString> &text)
{
    Result<std::vector<Imported>> imports = text ? importText(*text) : text.error();
    if (!imports)
        imports = std::vector<Imported>{{.faults = {imports.error().message}}};
    for (Imported &imported : *imports)
        imported.place = imported.place.isEmpty() ? source : source + ", " + imported.place;
    return std::move(*imports);
}

std::vector<Imported> importFiles(const QStringList &paths)
{
    std::vector<Imported> all;
    for (const QString &path : paths) {
        for (Imported &imported : importFrom(path, readTextFile(path))) {
            // A list that is named by a relative path travels with its profile.
            if (std::string &list = imported.profile.listFile; !list.empty())
                list = QDir::cleanPath(QFileInfo(path).absoluteDir().absoluteFilePath(toQString(list))).toStdString();
            all.push_back(std::move(imported));
        }
    }
    return all;
}

Result<Imported> importOne(const QString &path)
{
    std::vector<Imported> imports = importFiles({path});
    if (imports.size() > 1)
        return Error::badInput(Tr::tr("%1 has %2 entries. Import it, to get a profile for each.")
                                   .arg(path, QString::number(imports.size())));
    Imported &only = imports.front();
    if (!only.faults.isEmpty())
        return Error::badInput(Tr::tr("%1: %2").arg(only.place, only.faults.join('\n')));
    return std::move(only);
}

QString describeImport(const Imported &imported, const QString &savedAs)
{
    const QString heading = savedAs.isEmpty() ? Tr::tr("%1: refused").arg(imported.place)
                                              : Tr::tr("%1: saved as %2").arg(imported.place, savedAs);
    return (QStringList{heading} + imported.faults + imported.notes).join("\n  - ") + '\n';
}

QStringList describeRisks(const Profile &profile)
{
    QStringList risks;
    if (profile.deleteOld != DeleteOld::Off)
        risks << Tr::tr("It removes old documents from the index (deleteold).");
    if (scheduleOf(profile) && profile.isScheduleOn)
        risks << Tr::tr("It starts by itself once it is saved (schedule): %1").arg(toQString(profile.schedule));
    if (!profile.solrUrl.empty())
        risks << Tr::tr("It sends its documents away (solrURL): %1").arg(toQString(profile.solrUrl).left(300));
    if (!profile.listFile.empty())
        risks << Tr::tr("It reads the local file %1 (crawlingFile).").arg(toQString(profile.listFile));
    if (!profile.hostOverrides.empty())
        risks << Tr::tr("It sends requests to other addresses (hostOverrides): %1")
                     .arg(joinLines(profile.hostOverrides).simplified().left(300));
    for (const Lines &lines : {profile.startUrls, profile.listLines, Lines{profile.sitemapUrl}}) {
        if (const auto local = std::ranges::find_if(lines, namesLocalFile); local != lines.end())
            risks << Tr::tr("It reads local files: %1").arg(toQString(*local).left(300));
    }
    return risks + describeSecretsSent(profile);
}

void removeRisks(Profile &profile)
{
    profile.deleteOld = DeleteOld::Off;
    profile.isScheduleOn &= !scheduleOf(profile);
    profile.solrUrl = profile.solrPasswordEnv = {};
    profile.listFile.clear();
    profile.hostOverrides.clear();
    std::erase_if(profile.startUrls, namesLocalFile);
    std::erase_if(profile.listLines, namesLocalFile);
    if (namesLocalFile(profile.sitemapUrl))
        profile.sitemapUrl.clear();
    for (auto &[host, rules] : profile.hosts) {
        rules.passwordEnv = rules.cookieFile = {};
        rules.negotiates = rules.allowsPlaintextFtp = false;
        std::erase_if(rules.headers, [](const std::string &line) { return line.contains("${"); });
    }
}

} // namespace cw
