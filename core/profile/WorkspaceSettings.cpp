#include "profile/WorkspaceSettings.h"

#include "base/Tr.h"
#include "profile/TextFile.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw {

namespace {

constexpr const char *fileName = "/settings.json";

} // namespace

Result<WorkspaceSettings> WorkspaceSettings::read(const QString &workspaceFolder)
{
    const QString path = workspaceFolder + fileName;
    if (workspaceFolder.isEmpty() || !QFile::exists(path))
        return WorkspaceSettings();
    const Result<QString> text = readTextFile(path);
    if (!text)
        return text.error();
    const QJsonDocument json = QJsonDocument::fromJson(text->toUtf8());
    if (!json.isObject())
        return Error::badInput(Tr::tr("%1 is not valid JSON. Correct or delete it.").arg(path));
    WorkspaceSettings settings{json["proxy"].toString(), json["caFile"].toString(), json["browser"].toString()};
    settings.redis = json["redis"].toString();
    settings.api = json["api"].toString();
    settings.apiNames = json["apiNames"].toString().split(' ', Qt::SkipEmptyParts);
    settings.apiReadsFiles = json["apiFiles"].toBool();
    for (const QString &site : json["certificates"].toObject().keys())
        settings.certificates[site.toStdString()] = json["certificates"][site].toString();
    for (const QString &site : json["ownership"].toObject().keys()) {
        const QJsonValue entry = json["ownership"][site];
        settings.ownership[site.toStdString()] = {entry["token"].toString(), entry["proven"].toBool()};
    }
    return settings;
}

QByteArray WorkspaceSettings::toJson() const
{
    QJsonObject files;
    for (const auto &[site, path] : certificates)
        files.insert(toQString(site), path);
    QJsonObject claims;
    for (const auto &[site, claim] : ownership)
        claims.insert(toQString(site), QJsonObject{{"token", claim.token}, {"proven", claim.isProven}});
    return QJsonDocument(QJsonObject{{"proxy", proxy},
                                     {"caFile", caFile},
                                     {"browser", browser},
                                     {"redis", redis},
                                     {"api", api},
                                     {"apiNames", apiNames.join(' ')},
                                     {"apiFiles", apiReadsFiles},
                                     {"certificates", files},
                                     {"ownership", claims}})
        .toJson();
}

Status WorkspaceSettings::save(const QString &workspaceFolder) const
{
    return writeFileAtomically(workspaceFolder + fileName, toJson());
}

StringSet WorkspaceSettings::ownedSites() const
{
    StringSet sites;
    for (const auto &[site, claim] : ownership) {
        if (claim.isProven)
            sites.insert(site);
    }
    return sites;
}

} // namespace cw
