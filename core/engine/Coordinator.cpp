#include "engine/Coordinator.h"

#include "base/Tr.h"
#include "engine/Steering.h"
#include "engine/StoredStatus.h"
#include "index/retention/GarbageCollector.h"
#include "index/retention/Removals.h"
#include "index/retention/Rollback.h"
#include "store/Schema.h"

namespace cw {

namespace {

// A batch commits soon, so that the log follows closely, unless commits would then take much of the time.
constexpr Milliseconds shortestBatch(200);
constexpr Milliseconds longestBatch(900);
constexpr int batchTimeInCommits = 20;
constexpr int largeBatchSize = 50;

Database &preparedForWriting(Database &database)
{
    prepareForWriting(database);
    return database;
}

} // namespace

Coordinator::Coordinator(Workspace workspace, NetworkThread &network, const NetworkSetup &setup,
                         std::function<void()> onChange)
    : m_workspace(std::move(workspace)), m_network(network), m_setup(setup), m_onChange(std::move(onChange)),
      m_database(m_workspace.databaseFile(), Database::Access::Write), m_documents(preparedForWriting(m_database))
{
    m_network.obeyRetryAfter(crawls::siteWaits(m_database));
}

void Coordinator::answer(const Request &request, const ReplyHandler &reply)
{
    const LanguageScope language(request.language);
    m_setup.secrets->takeOver(request.secrets);
    LiveStatus answer(m_database, m_network);
    Status outcome;
    const Status stored = guarded([&] {
        if (request.command == Command::Describe) {
            outcome = describe(request.handle, request.hosts, answer);
            return;
        }
        begin();
        saveCounts();
        if (request.command == Command::Delete) {
            outcome = erase(request.deletion);
            return;
        }
        const Result<QStringList> handles = carryOut(request);
        m_crawls.closeEnded();
        commit();
        if (!handles) {
            outcome = handles.error();
            return;
        }
        for (const QString &handle : *handles) {
            m_faults.erase(handle);
            outcome = describe(handle, request.hosts, answer);
        }
        m_onChange();
    });
    if (stored && outcome)
        answer.send(reply);
    else
        reply(stored ? outcome.error() : stored.error());
}

Result<QStringList> Coordinator::carryOut(const Request &request)
{
    if (request.command == Command::Start)
        return m_launcher.start(request);
    if (request.command == Command::PauseAll || request.command == Command::TerminateAll) {
        const bool pauses = request.command == Command::PauseAll;
        QStringList handles;
        for (const CrawlRecord &crawl : crawls::all(m_database)) {
            if (pauses ? crawl.state == CrawlState::Running : !crawl.hasEnded()) {
                m_crawls.setState(crawl, pauses ? CrawlState::Paused : CrawlState::Terminated);
                handles << crawl.handle;
            }
        }
        return handles;
    }
    const Result<CrawlRecord> crawl = crawls::find(m_database, request.handle);
    if (crawl && request.command == Command::RunAgain)
        return m_launcher.runAgain(*crawl, request.mode);
    const Status done = crawl ? carryOut(request, *crawl) : crawl.error();
    return done.transform([&request] { return QStringList{request.handle}; });
}

Status Coordinator::carryOut(const Request &request, const CrawlRecord &crawl)
{
    switch (request.command) {
    case Command::Pause:
    case Command::Terminate:
        if (!crawl.hasEnded())
            m_crawls.setState(crawl, request.command == Command::Pause ? CrawlState::Paused : CrawlState::Terminated);
        return {};
    case Command::Interrupt:
        if (crawl.state == CrawlState::Running)
            m_crawls.setState(crawl, CrawlState::Paused, PauseCause::EndOfProgram);
        return {};
    case Command::Approve:
    case Command::ApproveCleanUp:
    case Command::Decline:
        if (!crawl.hasEnded() && crawl.doubts > 0)
            return Error{Tr::tr("The crawl has not ended. Let it finish, or terminate it, and then decide.")};
        if (crawl.hasEnded())
            decide(crawl, request.command);
        return {};
    case Command::Rollback: return rollbacks::apply(m_database, m_documents, crawl.handle);
    case Command::Recover:
        if (crawl.state != CrawlState::Running || m_crawls.find(crawl.id))
            return {};
        [[fallthrough]];
    default: return Steering(m_database, m_crawls, crawl).carryOut(request);
    }
}

void Coordinator::decide(CrawlRecord crawl, Command command)
{
    const int64_t waitingCount = crawl.removals;
    crawl.isReviewed |= waitingCount > 0 && command != Command::ApproveCleanUp;
    if (command == Command::Decline)
        removals::dismiss(m_database, crawl, RemovalCauses::All);
    else if (command == Command::Approve)
        removals::apply(m_database, m_documents, crawl, RemovalCauses::All);
    else if (crawl.alarm == Alarm::None ||
             (crawl.alarm == Alarm::LargeCleanUp && waitingCount < removals::minMassLossCount))
        removals::apply(m_database, m_documents, crawl, toCauses(RemovalCause::Unreached));
    // The approved removals belong to the crawl's end, so that a rollback to it can undo a rollback to an earlier one.
    if (command != Command::Decline && crawl.removals < waitingCount)
        m_documents.snapshots().takeSnapshot(crawl.series, crawl.id);
    crawls::save(m_database, crawl);
    removals::dropOutdated(m_database, crawl.id);
}

Status Coordinator::erase(const Deletion &deletion)
{
    if (const ActiveCrawl *live =
            deletion.isOfCrawl() ? m_crawls.find(crawls::idOf(m_database, deletion.name.trimmed())) : nullptr) {
        if (live->record().state == CrawlState::Running)
            return Error{Tr::tr("The crawl is running. Pause or terminate it first.")};
        m_crawls.close(live->record().id);
    }
    // A reader keeps the log from being emptied, and waiting for it at every step would take hours.
    auto betweenSteps = [this, isLogInUse = false]() mutable {
        if (isLogInUse || m_workspace.usage().hasRoomForLargeCommit)
            return;
        commit();
        isLogInUse = !m_checkpointer.emptyLog();
        begin();
    };
    betweenSteps();
    const Result<int64_t> count = deletions::apply(m_database, m_documents, deletion, std::ref(betweenSteps));
    if (count && deletion.kind != Deletion::Kind::Crawl && hasRoomToCompactIndex())
        deletions::compactIndex(m_database);
    do
        betweenSteps();
    while (count && deletions::reclaimSomeSpace(m_database));
    commit();
    m_checkpointer.emptyLog();
    if (!count)
        return count.error();
    m_onChange();
    return {};
}

Status Coordinator::describe(const QString &handle, const std::optional<HostQuery> &query, LiveStatus &answer)
{
    const Result<std::vector<CrawlRecord>> records = crawlsNamed(m_database, handle);
    if (!records)
        return records.error();
    for (const CrawlRecord &record : *records) {
        ActiveCrawl *const live = m_crawls.find(record.id);
        // The causes of holds are read from the workspace.
        if (live && live->record().tally[Outcome::Held] != record.tally[Outcome::Held])
            saveCounts();
        const bool isDetailed = !handle.isEmpty() || (live && record.state == CrawlState::Running);
        const std::optional<HostQuery> details = isDetailed ? query : std::nullopt;
        CrawlStatus &status = live ? answer.add(*live, details) : answer.add(record, details);
        if (const QString proxy = live ? m_setup.describeProxy(live->run()->access.proxy) : ""; !proxy.isEmpty())
            status.notes << proxy;
        if (const auto fault = m_faults.find(status.handle); fault != m_faults.end()) {
            status.state = CrawlState::Failed;
            status.wasInterrupted = false;
            status.attention.prepend(Tr::tr("%1 The crawl can be resumed once that is put right.")
                                         .arg(m_workspace.unusable(fault->second()).message));
        }
    }
    return {};
}

void Coordinator::take(const Findings &findings)
{
    ActiveCrawl *const crawl = m_crawls.find(findings.run->crawl);
    if (crawl && crawl->run()->progress == findings.run->progress)
        write([&](Database &) { crawl->take(findings); });
}

void Coordinator::write(const std::function<void(Database &)> &change)
{
    std::ignore = guarded([&] {
        begin();
        ++m_batchSize;
        change(m_database);
    });
}

void Coordinator::keepUp()
{
    std::ignore = guarded([this] {
        bool hasAnyEnded = false;
        std::map<SeriesId, int64_t> runsToKeep;
        for (const auto &[id, crawl] : m_crawls.all()) {
            if (crawl->record().state == CrawlState::Running && crawl->frontier().mayHold())
                begin();
            crawl->feed();
            if (!crawl->hasRunOut())
                continue;
            begin();
            crawl->finish();
            const CrawlRecord &record = crawl->record();
            if (record.hasEnded() && record.isScheduled)
                runsToKeep[record.series] = crawl->run()->policy.profile().keepCrawls;
            hasAnyEnded |= record.hasEnded();
        }
        m_crawls.closeEnded();
        for (const auto &[series, kept] : runsToKeep)
            m_launcher.retireOldRuns(series, kept);
        if (hasAnyEnded)
            collectGarbage();
        if (hasAnyEnded || (m_batchStart && Clock::now() >= getCommitDeadline())) {
            commit();
            pauseIfDiskIsNearlyFull();
        }
        if (hasAnyEnded)
            m_onChange();
    });
    m_checkpointer.syncIfDue();
}

bool Coordinator::hasRoomToCompactIndex()
{
    // The log takes the new segment, and the zeros that overwrite the old ones; then the file takes the segment too.
    return m_workspace.usage().free > 3 * m_database.number("SELECT total(length(block)) FROM word_index_data");
}

void Coordinator::collectGarbage()
{
    for (GarbageCollector collector(m_database, m_documents); collector.collectBatch();) {
    }
    if (deletions::isIndexStale(m_database) && hasRoomToCompactIndex())
        deletions::compactIndex(m_database);
}

void Coordinator::pauseIfDiskIsNearlyFull()
{
    const auto isRunning = [](const auto &entry) { return entry.second->record().state == CrawlState::Running; };
    if (std::ranges::none_of(m_crawls.all(), isRunning) || !m_workspace.usage().isDiskNearlyFull)
        return;
    // Much of what is missing may only be the log's.
    m_checkpointer.emptyLog();
    if (!m_workspace.usage().isDiskNearlyFull)
        return;
    begin();
    for (const auto &entry : m_crawls.all()) {
        if (isRunning(entry))
            entry.second->setState(CrawlState::Paused, PauseCause::FullDisk);
    }
    commit();
    m_onChange();
}

TimePoint Coordinator::nextDue() const
{
    return std::min(getCommitDeadline(), m_checkpointer.getSyncDeadline());
}

TimePoint Coordinator::getCommitDeadline() const
{
    if (!m_batchStart)
        return Clock::now() + std::chrono::hours(1);
    // Nothing else can be done during the last commit and its checkpoint, so batches shrink towards the end.
    int64_t queued = 0;
    for (const auto &[id, crawl] : m_crawls.all())
        queued += crawl->record().tally[Outcome::Queued];
    if (queued < m_batchSize)
        return *m_batchStart + shortestBatch;
    return *m_batchStart +
           std::clamp<Clock::duration>(batchTimeInCommits * m_lastCommitTime, shortestBatch, longestBatch);
}

void Coordinator::windDown()
{
    m_network.halt({});
}

bool Coordinator::isLoading() const
{
    return std::ranges::any_of(m_crawls.all(),
                               [](const auto &entry) { return entry.second->run()->progress->loading > 0; });
}

void Coordinator::commitNow()
{
    std::ignore = guarded([this] { commit(); });
}

void Coordinator::begin()
{
    if (m_batchStart)
        return;
    m_database.run("BEGIN IMMEDIATE");
    fitCache(m_database);
    m_batchStart = Clock::now();
    m_batchSize = 0;
}

void Coordinator::saveCounts()
{
    if (!m_batchStart)
        return;
    for (const auto &[id, crawl] : m_crawls.all())
        crawl->save();
}

void Coordinator::commit()
{
    if (!m_batchStart)
        return;
    const TimePoint start = Clock::now();
    saveCounts();
    m_documents.flush();
    m_database.run("COMMIT");
    m_lastCommitTime = Clock::now() - start;
    m_checkpointer.recordCommit();
    if (m_batchSize >= largeBatchSize)
        m_checkpointer.start();
    m_batchStart.reset();
}

Status Coordinator::guarded(const std::function<void()> &work)
{
    try {
        work();
        return {};
    } catch (const StoreError &cause) {
        for (const auto &[id, crawl] : m_crawls.all())
            m_faults[crawl->record().handle] = cause.message;
        m_crawls.abandonAll();
        m_documents.discard();
        m_batchStart.reset();
        m_database.rollBack();
        m_onChange();
        return m_workspace.unusable(cause.message());
    }
}

} // namespace cw
