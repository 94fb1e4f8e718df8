#include "engine/Launcher.h"

#include "base/Tr.h"
#include "engine/Steering.h"
#include "profile/ProfileFile.h"

namespace cw {

namespace {

/// Whether the crawl has seen the site as it is, and no outage.
bool isHealthy(const CrawlRecord &crawl)
{
    const Tally &tally = crawl.tally;
    const int64_t unseenCount = tally[Outcome::Failed] - tally[Reason::Soft404] + tally[Outcome::Held] -
                                tally[Reason::Trap] - tally[Reason::Action];
    return crawl.state == CrawlState::Finished && crawl.alarm == Alarm::None &&
           tally[Reason::BotChallenge] + tally[Reason::LoginPage] + tally[Reason::ErrorPage] == 0 &&
           5 * unseenCount < tally.pages() + tally[Outcome::Known];
}

} // namespace

Result<QStringList> Launcher::launch(const Profile &profile, RunMode mode, std::string_view key,
                                     const std::optional<DueRun> &due)
{
    m_documents.clampLoadTimes();
    const Result<QString> handle = m_crawls.start(profile, mode, series::open(m_database, key), due.has_value());
    if (!handle)
        return handle.error();
    const WallTime now = wallNow();
    series::noteStart(m_database, key, due ? due->anchor : now, now);
    return QStringList{*handle};
}

Result<QStringList> Launcher::start(const Request &request)
{
    const Profile profile = request.profile.value_or(Profile());
    const std::string key = seriesKeyOf(profile);
    if (!request.due)
        return launch(profile, request.mode, key, std::nullopt);

    const Series known = series::find(m_database, key);
    std::vector<CrawlRecord> runs = crawls::all(m_database);
    std::erase_if(runs, [&known](const CrawlRecord &crawl) { return crawl.series != known.id; });
    const auto isRunning = [this](const CrawlRecord &crawl) {
        return crawl.state == CrawlState::Running && m_crawls.find(crawl.id);
    };
    if (known.lastStart != request.due->lastStart || std::ranges::any_of(runs, isRunning))
        return QStringList();
    if (runs.empty() || runs.front().hasEnded())
        return launch(profile, request.mode, key, request.due);

    // A pause by the user stands. A run that the end of a program has cut short goes on in place of a new one.
    const CrawlRecord &last = runs.front();
    if (last.state == CrawlState::Paused && last.pauseCause == PauseCause::User)
        return QStringList();
    if (const Status resumed = Steering(m_database, m_crawls, last).carryOut({.command = Command::Resume}); !resumed)
        return resumed.error();
    series::noteStart(m_database, key, request.due->anchor, wallNow());
    return QStringList{last.handle};
}

Result<QStringList> Launcher::runAgain(const CrawlRecord &crawl, RunMode mode)
{
    if (crawl.state == CrawlState::Running && m_crawls.find(crawl.id))
        return Error{Tr::tr("The crawl is still running. Terminate it first.")};
    const Result<Profile> profile = crawls::profile(m_database, crawl.id);
    if (!profile)
        return profile.error();
    Result<QStringList> started = launch(*profile, mode, series::keyOf(m_database, crawl.series), std::nullopt);
    if (started && !crawl.hasEnded())
        m_crawls.setState(crawl, CrawlState::Terminated);
    return started;
}

void Launcher::retireOldRuns(SeriesId series, int64_t kept)
{
    bool hasHealthyCrawl = false;
    for (const CrawlRecord &crawl : crawls::all(m_database)) {
        if (crawl.series != series)
            continue;
        const bool isLastHealthy = isHealthy(crawl) && !std::exchange(hasHealthyCrawl, true);
        // An alarm must not be silenced by the passing of time.
        if (crawl.isScheduled && --kept < 0 && crawl.hasEnded() && crawl.alarm == Alarm::None && !isLastHealthy)
            std::ignore = deletions::apply(m_database, m_documents, {Deletion::Kind::Crawl, crawl.handle});
    }
}

} // namespace cw
