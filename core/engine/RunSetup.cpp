#include "engine/RunSetup.h"

#include "base/Language.h"
#include "base/Tr.h"
#include "policy/PlanSummary.h"
#include "profile/Library.h"
#include "profile/UrlList.h"
#include "profile/Validation.h"

#include <QFileInfo>
#include <QSysInfo>

namespace cw {

namespace {

Status addWorkers(PreparedRun &prepared, const WorkspaceSettings &settings, const Workspace &workspace,
                  const Secrets &secrets)
{
    if (settings.redis.isEmpty())
        return {};
    Result<RedisAddress> address = RedisAddress::parse(settings.redis);
    if (!address)
        return address.error();
    address->password = qEnvironmentVariableIsSet(redisPasswordVariable)
                            ? qgetenv(redisPasswordVariable).toStdString()
                            : secrets.find(settings.redis.toStdString()).value_or("");
    Access &access = prepared.run->access;
    access.redis = *address;
    access.office = std::to_string(
        hash64((QSysInfo::machineHostName() + QFileInfo(workspace.folder()).canonicalFilePath()).toStdString()));
    return {};
}

QString describeRun(const Run &run, const Lines &exclusions, const WorkspaceSettings &settings)
{
    const Profile &profile = run.policy.profile();
    QStringList notes = describeAddedRules(profile, exclusions);
    if (!profile.intention.empty())
        notes.prepend(Tr::tr("Purpose: %1").arg(toQString(profile.intention)));
    if (profile.usesWorkers && settings.redis.isEmpty())
        notes << Tr::tr(
            "crawlOrder is on, but the workspace's settings name no Redis server. This machine loads all pages.");
    if (run.countries)
        notes << Tr::tr("Countries are as of %1.").arg(run.countries->created().toString(Qt::ISODate));
    return notes.join('\n');
}

} // namespace

Result<PreparedRun> prepareRun(CrawlId crawl, const Profile &profile, std::optional<std::vector<Url>> listed,
                               const Workspace &workspace, const NetworkSetup &setup, RunUse use)
{
    if (const Status valid = validate(profile); !valid)
        return valid.error();
    const Result<Lines> exclusions = Library(workspace.folder()).exclusions();
    if (!exclusions)
        return exclusions.error();

    const Result<WorkspaceSettings> settings = WorkspaceSettings::read(workspace.folder());
    if (!settings)
        return settings.error();

    PreparedRun prepared{.exclusions = *exclusions};
    if (profile.mode == StartMode::File && !listed) {
        const Result<QString> text = readListText(profile);
        Result<UrlList> list = parseUrlList(profile, text);
        if (!list)
            return list.error();
        listed = std::move(list->urls);
        prepared.listFaults =
            withEnglish(list->faults.join('\n'), [&] { return parseUrlList(profile, text)->faults.join('\n'); });
    }
    prepared.run = std::make_shared<Run>(
        crawl, profile,
        Surroundings{*exclusions, std::move(listed).value_or(std::vector<Url>()), settings->ownedSites()});
    if (use == RunUse::Crawl) {
        Result<Access> access = Access::gather(prepared.run->policy, *settings, *setup.secrets);
        if (!access)
            return access.error();
        prepared.run->access = std::move(*access);
        if (const Status found =
                profile.usesWorkers ? addWorkers(prepared, *settings, workspace, *setup.secrets) : Status();
            !found)
            return found.error();
    }

    if (profile.filterCountries) {
        const Result<Countries> countries = Countries::open(setup.countryFile);
        if (!countries)
            return countries.error();
        prepared.run->countries = *countries;
    }
    prepared.notes = withEnglish([&] { return describeRun(*prepared.run, *exclusions, *settings); });
    return prepared;
}

} // namespace cw
