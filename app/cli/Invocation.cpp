#include "cli/Invocation.h"

#include "base/Tr.h"
#include "engine/SettingChanges.h"
#include "policy/PlanReview.h"
#include "profile/HostLogin.h"
#include "profile/Import.h"
#include "profile/Settings.h"
#include "profile/Validation.h"
#include "store/Crawls.h"

#include <QFileInfo>

namespace cw::cli {

Result<Workspace> Invocation::existingWorkspace() const
{
    Workspace chosen = workspace();
    if (options.isSet("workspace") && !chosen.exists())
        return chosen.unusable(Tr::tr("it does not exist"));
    return chosen;
}

Output Invocation::output() const
{
    static QFile standardOutput;
    if (const QString path = options.value("output"); !path.isEmpty() && path != "-")
        return Output(path);
    if (!standardOutput.isOpen())
        standardOutput.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered);
    return Output(standardOutput);
}

Result<qsizetype> Invocation::choice(const QString &option, const QStringList &choices) const
{
    const qsizetype index = options.isSet(option) ? choices.indexOf(options.value(option).toLower()) : 0;
    if (index < 0)
        return Error::badInput(
            Tr::tr("--%1: \"%2\" is not one of %3.").arg(option, options.value(option), choices.join(", ")));
    return index;
}

Result<Profile> Invocation::plan(Profile profile) const
{
    if (options.isSet("profile")) {
        Result<Imported> imported = importOne(options.value("profile"));
        if (!imported)
            return imported.error();
        for (const QString &note : imported->notes + describeSecretsSent(imported->profile))
            printNotice(note);
        profile = std::move(imported->profile);
    }
    for (const QString &preset : options.values("preset")) {
        if (const Status applied = library().applyPreset(profile, preset); !applied)
            return applied.error();
    }
    QStringList settings = options.values("set");
    for (const QString &url : arguments)
        settings << "crawlingURL=" + url;
    if (const Status applied = applySettings(profile, settings); !applied)
        return applied.error();
    for (const TypedSecret &secret : takeLoginsFromUrls(profile))
        printNotice(keepPassword(*network.secrets, secret.name, secret.password).note);
    // The workspace's owner may be a process in another folder.
    const auto makeAbsolute = [](std::string &path) {
        if (!path.empty())
            path = QFileInfo(toQString(path)).absoluteFilePath().toStdString();
    };
    makeAbsolute(profile.listFile);
    for (auto &[host, rules] : profile.hosts)
        makeAbsolute(rules.cookieFile);

    for (const Warning &warning : findWarnings(profile))
        printNotice(Tr::tr("Warning: %1").arg(warning.problem.message()));
    if (const Status valid = validate(profile); !valid)
        return valid.error();
    return profile;
}

Result<Profile> Invocation::planOverCrawl() const
{
    if (!options.isSet("crawl") || options.isSet("profile") || !arguments.isEmpty())
        return plan();
    Result<Profile> stored = crawls::noSuchCrawl(options.value("crawl"));
    const Status read = workspace().read([&](Database &database) {
        if (const CrawlId crawl = crawls::idOf(database, options.value("crawl")); crawl != CrawlId::None)
            stored = crawls::profile(database, crawl);
    });
    return !read ? read.error() : stored ? plan(*stored) : stored;
}

} // namespace cw::cli
