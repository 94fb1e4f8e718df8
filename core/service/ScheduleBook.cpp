#include "service/ScheduleBook.h"

#include "base/DateTime.h"
#include "base/Tr.h"
#include "profile/Import.h"
#include "profile/Library.h"
#include "profile/ProfileFile.h"
#include "profile/TextFile.h"
#include "store/Series.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace cw {

namespace {

bool mentionsSchedule(const QString &path)
{
    static const QRegularExpression option(R"("schedule"\s*:\s*"[^"])", QRegularExpression::CaseInsensitiveOption);
    const Result<QString> text = readTextFile(path);
    return !text || text->contains(option);
}

void addLastRun(Database &database, ScheduledProfile &entry)
{
    const Series known = series::find(database, seriesKeyOf(entry.profile));
    if (known.lastStart != WallTime())
        entry.run = {known.anchor, known.lastStart};
    Statement newest = database.run(
        "SELECT state = ? AND pause_cause = 0, handle FROM crawl WHERE series = ? ORDER BY id DESC LIMIT 1",
        CrawlState::Paused, known.id);
    if (newest.next() && newest.number<bool>())
        entry.pausedCrawl = newest.text();
}

} // namespace

QString ScheduledProfile::describeNext() const
{
    if (!next)
        return fault.isEmpty() ? Tr::tr("Switched off") : fault;
    if (!pausedCrawl.isEmpty())
        return Tr::tr("Waits for the paused crawl %1").arg(pausedCrawl);
    return *next <= wallNow() ? Tr::tr("Due now") : QLocale().toString(toDateTime(*next), QLocale::ShortFormat);
}

Request ScheduledProfile::toRequest() const
{
    const bool refreshes = scheduleOf(profile).value_or(Schedule()).refreshes;
    return {.command = Command::Start,
            .profile = profile,
            .mode = refreshes ? RunMode::Refresh : RunMode::Ordinary,
            .due = run};
}

void ScheduleBook::readFiles()
{
    std::map<QString, File> files;
    for (const QString &path : Library(m_workspace.folder()).profiles()) {
        const QFileInfo info(path);
        const WallTime modified(Milliseconds(info.lastModified().toMSecsSinceEpoch()));
        File &file = files[path] = std::move(m_files[path]);
        if (file.size == info.size() && file.modified == modified)
            continue;
        file = {info.size(), modified};
        if (Result<Imported> read = importOne(path); !read)
            file.entry =
                mentionsSchedule(path) ? std::optional(ScheduledProfile{path, {}, read.error().message}) : std::nullopt;
        else if (const Status valid = checkSchedule(read->profile.schedule); !valid && !read->profile.schedule.empty())
            file.entry =
                ScheduledProfile{path, std::move(read->profile), Tr::tr("%1: %2").arg(path, valid.error().message)};
        else if (scheduleOf(read->profile)) // Until it has run, it counts from when it was saved.
            file.entry = ScheduledProfile{path, std::move(read->profile), {}, {modified, {}}};
    }
    m_files = std::move(files);
}

Result<std::vector<ScheduledProfile>> ScheduleBook::read(WallTime now, const QTimeZone &zone)
{
    readFiles();
    std::vector<ScheduledProfile> entries;
    for (auto &[path, file] : m_files) {
        if (!file.entry)
            continue;
        ScheduledProfile &entry = entries.emplace_back(*file.entry);
        if (const Status read = m_workspace.read([&entry](Database &database) { addLastRun(database, entry); }); !read)
            return read.error();
        const WallTime last = entry.run.lastStart == WallTime() ? entry.run.anchor : entry.run.lastStart;
        const auto schedule = scheduleOf(entry.profile);
        if (!schedule || !entry.profile.isScheduleOn)
            continue;
        // After the clock has been set back, the last start is of no use. The last slot before now then counts as
        // missed.
        const WallTime nextSlot = schedule->nextAfter(now, entry.run.anchor, zone);
        const bool isClockSetBack = last > now && last > schedule->nextAfter(nextSlot, entry.run.anchor, zone);
        entry.next = isClockSetBack ? now : schedule->nextAfter(last, entry.run.anchor, zone);
    }
    return entries;
}

} // namespace cw
