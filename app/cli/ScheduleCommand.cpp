#include "base/DateTime.h"
#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "profile/ProfileFile.h"
#include "service/ScheduleBook.h"

namespace cw::cli {

namespace {

Status save(const Invocation &invocation)
{
    const Result<Profile> profile = invocation.plan();
    if (!profile)
        return profile.error();
    const Library library = invocation.library();
    if (const QString path = library.findProfile(*profile); !path.isEmpty())
        return saveProfile(*profile, path);
    if (!scheduleOf(*profile))
        return Error::badInput(Tr::tr("The plan has no schedule. Add one, such as --set schedule=daily."));
    const Status created = invocation.workspace().create();
    const Result<QString> path = created ? library.addProfile(*profile) : created.error();
    return toStatus(path);
}

QJsonValue isoOrNull(WallTime time)
{
    return time == WallTime() ? QJsonValue() : toIsoSeconds(time);
}

} // namespace

Exit runSchedule(const Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options;
    const bool hasPlan =
        !invocation.arguments.isEmpty() || options.isSet("profile") || options.isSet("preset") || options.isSet("set");
    const Status saved = hasPlan ? save(invocation) : Status();
    const Result<Workspace> workspace = saved ? invocation.existingWorkspace() : saved.error();
    const auto entries = workspace ? ScheduleBook(*workspace).read(wallNow()) : workspace.error();
    if (!entries)
        return fail(entries.error());
    if (entries->empty() && !invocation.wantsJson())
        printNotice(Tr::tr("No saved profile has a schedule."));
    for (const ScheduledProfile &entry : *entries) {
        const QString schedule = toQString(entry.profile.schedule);
        if (invocation.wantsJson())
            printBytes(toLine({{"file", entry.path},
                               {"schedule", schedule},
                               {"last", isoOrNull(entry.run.lastStart)},
                               {"next", isoOrNull(entry.next.value_or(WallTime()))},
                               {"message", entry.describeNext()}}));
        else
            printLine(QString("%1  %2  %3").arg(entry.path, schedule, entry.describeNext()));
    }
    return Exit::Done;
}

} // namespace cw::cli
