#include "profile/ProfileFile.h"

#include "base/Hash.h"
#include "base/Overloaded.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/HostRulesJson.h"
#include "profile/OptionTable.h"
#include "profile/Settings.h"
#include "profile/TextFile.h"
#include "profile/Validation.h"
#include "url/Location.h"
#include "url/Percent.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw {

namespace {

constexpr int currentFormat = 1;

QJsonValue valueOf(const Option &option, const Profile &profile)
{
    return std::visit(Overloaded{
                          [&](const BoolField &field) { return QJsonValue(profile.*field.member); },
                          [&](const IntegerField &field) { return QJsonValue(qint64(profile.*field.member)); },
                          [&](const RealField &field) { return QJsonValue(profile.*field.member); },
                          [&](const HostsField &field) { return QJsonValue(toJson(profile.*field.member)); },
                          [&](const auto &) { return QJsonValue(option.text(profile)); },
                          [&](const LinesField &field) {
                              QJsonArray lines;
                              for (const std::string &line : profile.*field.member)
                                  lines.append(toQString(line));
                              return QJsonValue(lines);
                          },
                      },
                      option.field);
}

/// Hand-written files say "3" for 3 and "on" for true, so every value takes the way of typed text.
Result<QString> textOf(const Option &option, const QJsonValue &value)
{
    if (std::holds_alternative<HostsField>(option.field) && value.isObject())
        return QString(QJsonDocument(value.toObject()).toJson());
    const bool isList = std::holds_alternative<LinesField>(option.field);
    QStringList lines;
    for (const auto &entry : isList &&value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (entry.isArray() || entry.isObject() || entry.isNull() || (isList && !entry.isString())) {
            const QString cause = isList ? Tr::tr("Expected a list of strings.") : Tr::tr("Expected a single value.");
            return Error::badInput(Problem{&option, 0, cause}.message());
        }
        lines << entry.toVariant().toString();
    }
    return lines.join('\n');
}

Status checkEnvelope(const QJsonObject &root)
{
    for (const QString &key : root.keys()) {
        if (key != "format" && key != "name" && key != "options")
            return Error::badInput(Tr::tr("\"%1\" is not one of format, name and options.").arg(key));
    }
    const QJsonValue format = root["format"];
    if (format.toInt() > currentFormat)
        return Error::badInput(Tr::tr("Profile format %1 needs a newer Crawlwright.").arg(format.toInt()));
    if (!format.isUndefined() && format.toInt() != currentFormat)
        return Error::badInput(Tr::tr("\"format\" must be the number %1.").arg(currentFormat));
    if (root.contains("name") && !root["name"].isString())
        return Error::badInput(Tr::tr("\"name\" must be a string."));
    if (!root["options"].isObject())
        return Error::badInput(Tr::tr("A profile needs an object named \"options\"."));
    return {};
}

} // namespace

QByteArray toJson(const Profile &profile)
{
    QJsonObject options;
    for (const Option &option : allOptions()) {
        const auto members = option.familyValues(profile);
        for (const auto &[name, value] : members)
            options.insert(name, value);
        if (!option.isFamily() || (members.empty() && !option.isDefault(profile)))
            options.insert(option.name, valueOf(option, profile));
    }
    return QJsonDocument(QJsonObject{{"format", currentFormat}, {"name", profile.name}, {"options", options}}).toJson();
}

Result<Profile> profileFromJson(const QByteArray &utf8)
{
    QJsonParseError error;
    const QJsonObject root = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return Error::badInput(Tr::tr("Line %1 is not valid JSON: %2.")
                                   .arg(utf8.left(error.offset).count('\n') + 1)
                                   .arg(error.errorString()));
    }
    if (const Status status = checkEnvelope(root); !status)
        return status.error();

    QStringList settings;
    const QJsonObject options = root["options"].toObject();
    for (auto entry = options.begin(); entry != options.end(); ++entry) {
        const Result<const Option *> option = findOption(entry.key());
        const Result<QString> text = option ? textOf(**option, entry.value()) : option.error();
        if (!text)
            return text.error();
        settings << entry.key() + '=' + *text;
    }
    Profile profile{.name = root["name"].toString()};
    if (const Status applied = applySettings(profile, settings); !applied)
        return applied.error();
    return profile;
}

Status saveProfile(const Profile &profile, const QString &path)
{
    // A draft with other mistakes may be saved, but not with this one.
    const Lines sitemap{profile.sitemapUrl};
    for (const Lines *lines : {&profile.startUrls, &profile.listLines, &sitemap}) {
        for (const std::string &line : *lines) {
            if (Status clean = checkNoPassword(line); !clean)
                return clean;
        }
    }
    for (const auto &[host, rules] : profile.hosts) {
        for (const std::string_view header : entriesOf(rules.headers)) {
            if (Status clean = checkHeaderLine(header); !clean)
                return clean;
        }
    }
    return writeFileAtomically(path, toJson(profile));
}

QString displayName(const Profile &profile)
{
    if (!profile.name.trimmed().isEmpty())
        return profile.name.trimmed();
    if (!profile.title.empty())
        return toQString(profile.title);
    if (profile.mode == StartMode::File)
        return profile.listFile.empty() ? Tr::tr("Pasted list") : QFileInfo(toQString(profile.listFile)).fileName();
    for (const std::string &line : profile.startUrls) {
        if (const auto url = parseStartUrl(line))
            return toQString(url->host().empty() ? percent::decoded(url->path()) : url->hostAndPort());
    }
    const Result<Url> sitemap = sitemapUrlOf(profile);
    return sitemap ? toQString(sitemap->hostAndPort()) : Tr::tr("Untitled");
}

std::string seriesKeyOf(const Profile &profile)
{
    Lines starts;
    if (profile.mode == StartMode::File)
        starts = profile.listFile.empty() ? profile.listLines : Lines{profile.listFile};
    else if (const Result<Url> sitemap = sitemapUrlOf(profile); sitemap && hasTypedSitemap(profile))
        starts = {sitemap->locator()};
    else
        std::ranges::transform(startUrlsOf(profile), std::back_inserter(starts),
                               [](const Url &url) { return url.locator(); });
    // A probe or a link check is no run of the profile that it was made from.
    const std::string kind = profile.indexText ? "" : "links\n";
    if (const QString name = profile.name.trimmed(); !name.isEmpty())
        return (kind + name.toStdString())
            .append(1, '\n')
            .append(starts.empty() ? "" : Location::of(starts.front()).site);
    std::ranges::sort(starts);
    uint64_t hash = 0;
    for (const std::string &start : starts)
        hash = hash64(start, hash);
    return kind + std::to_string(hash);
}

} // namespace cw
