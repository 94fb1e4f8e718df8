#include "base/Language.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "engine/RunSetup.h"
#include "engine/SettingChanges.h"
#include "policy/PlanSummary.h"
#include "profile/ProfileExport.h"
#include "profile/ProfileFile.h"

namespace cw::cli {

Exit runCheck(const Invocation &invocation)
{
    const Result<qsizetype> format = invocation.choice("format", {"json", "yacy", "command"});
    if (!format)
        return fail(format.error());
    const Result<Profile> profile = invocation.plan();
    if (!profile)
        return fail(profile.error());
    const NetworkSetup &setup = invocation.network;
    const Result<PreparedRun> prepared =
        prepareRun(CrawlId::None, *profile, std::nullopt, invocation.workspace(), setup);
    if (!prepared)
        return fail(prepared.error());

    const Policy &policy = prepared->run->policy;
    const Result<WorkspaceSettings> settings = WorkspaceSettings::read(invocation.workspace().folder());
    if (!settings)
        return fail(settings.error());
    // The plan is valid all the same, and may be meant for another machine.
    if (const Result<Access> access = Access::gather(policy, *settings, *setup.secrets); !access)
        printNotice(Tr::tr("Warning: it could not start here. %1").arg(access.error().message));

    QStringList notes{summarise(*profile), describeSpeed(*profile, policy.hosts().ownedSites()),
                      setup.describeProxy(proxyOf(*settings)), inThreadLanguage(prepared->notes)};
    if (prepared->listFaults)
        notes << Tr::tr("URLs in the list: %1.").arg(policy.startPoints().size())
              << inThreadLanguage(*prepared->listFaults);
    if (*format == 0) {
        printBytes(toJson(*profile));
    } else if (*format == 1) {
        const YacyCall call = toYacyCall(*profile);
        printLine(call.url);
        notes << call.caveat;
    } else {
        printBytes(toCommandLine(*profile).toUtf8() + '\n');
    }
    notes.removeAll("");
    printNotice(notes.join('\n'));
    return Exit::Done;
}

} // namespace cw::cli
