#include "service/LeaseRunner.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "engine/Retries.h"
#include "profile/ProfileFile.h"

namespace cw {

LeaseRunner::Job::Job(std::string streamEntry, Lease given, TimePoint end, RunPointer rules, const std::string &caFile)
    : entry(std::move(streamEntry)), lease(std::move(given)), deadline(end), run(std::move(rules)),
      session(run ? run->policy.identity().userAgent : "", caFile), isOver(!run)
{
    session.addCookies(lease.cookies);
    gate.join(*this);
    if (lease.meanResponseTime)
        gate.noteResponseTime(*lease.meanResponseTime);
}

LeaseRunner::LeaseRunner(std::string name, int connections, NetworkSetup setup,
                         std::function<void(const QString &)> tell)
    : m_name(std::move(name)), m_connections(connections), m_setup(std::move(setup)), m_tell(std::move(tell))
{
}

LeaseRunner::~LeaseRunner()
{
    abandon();
}

RunPointer LeaseRunner::runFor(const std::string &profile)
{
    constexpr size_t mostKept = 100;
    if (const auto known = m_runs.find(profile); known != m_runs.end())
        return known->second;
    if (m_runs.size() == mostKept)
        m_runs.clear();
    const Result<Profile> read = profileFromJson(QByteArray::fromStdString(profile));
    m_tell(read ? Tr::tr("Working for the crawl %1. %2").arg(read->name, toQString(read->intention)).trimmed()
                : read.error().message);
    return m_runs[profile] = read ? std::make_shared<Run>(CrawlId::None, *read, Surroundings()) : nullptr;
}

void LeaseRunner::add(std::string entry, Lease lease, TimePoint deadline)
{
    RunPointer run = runFor(lease.profile);
    m_jobs.emplace_back(std::move(entry), std::move(lease), deadline, std::move(run), m_setup.caFile);
}

void LeaseRunner::applyPermits(const std::string &office, std::string_view permits)
{
    for (Job &job : m_jobs) {
        if (job.lease.office != office)
            continue;
        const bool isOrphan = !permits.starts_with(job.lease.process);
        job.isPermitted = !isOrphan && ascii::hasWord(permits, job.lease.permit);
        job.isOver |= !job.isPermitted;
        if (isOrphan)
            m_client.cancel(job.session);
    }
}

void LeaseRunner::handBack()
{
    for (Job &job : m_jobs)
        job.isOver = true;
}

void LeaseRunner::abandon()
{
    handBack();
    for (const Job &job : m_jobs)
        m_client.cancel(job.session);
}

void LeaseRunner::work(TimePoint deadline)
{
    for (Job &job : m_jobs)
        deadline = std::min(deadline, advance(job));
    m_client.poll(deadline);
    for (Mailbox::Work &posted : m_digested.takeAll())
        posted();
    m_jobs.remove_if([this](const Job &job) {
        const bool hasEnded = (job.isOver || job.next == job.lease.tasks.size()) && job.unanswered == 0;
        if (hasEnded)
            m_answers.push_back(
                {job.lease.office,
                 LeaseAnswer{.lease = job.lease.id, .worker = m_name, .cookies = job.session.cookies()}.encode(),
                 job.entry});
        return hasEnded;
    });
}

TimePoint LeaseRunner::advance(Job &job)
{
    while (true) {
        const TimePoint now = Clock::now();
        job.isOver |= now >= job.deadline;
        if (job.isOver || !job.isPermitted || job.next == job.lease.tasks.size() || m_transfers >= m_connections ||
            m_budget.isSpent() || !m_client.hasFreeSocket())
            return TimePoint::max();
        if (const auto obstacle = job.gate.obstacle(now))
            return obstacle->until == TimePoint() ? TimePoint::max() : obstacle->until;
        LoadJob load = job.lease.tasks[job.next].toJob(job.run->policy.profile());
        load.address = job.lease.address;
        ++m_transfers;
        ++job.unanswered;
        job.gate.begin();
        m_client.start(job.session, load, [this, &job, task = job.next++](LoadResult &&result) {
            --m_transfers;
            job.gate.end(Clock::now(), result.status != 0 ? std::optional(result.elapsed) : std::nullopt);
            // What follows a fault or a throttling is the coordinator's to decide.
            job.isOver |= mayPass(result) || result.failure == LoadFailure::Cancelled;
            if (result.failure == LoadFailure::Cancelled)
                --job.unanswered;
            else
                digestLater(job, task, std::move(result));
        });
    }
}

void LeaseRunner::digestLater(Job &job, size_t task, LoadResult &&result)
{
    const auto share = std::make_shared<ByteBudget::Lease>(m_budget);
    share->resize(result.body.size());
    m_pool.post([this, &job, task, share, result = std::move(result)]() mutable {
        LeaseAnswer answer{job.lease.id,
                           m_name,
                           int64_t(task),
                           {.failure = result.failure,
                            .error = result.error,
                            .status = result.status,
                            .retryAfter = result.retryAfter,
                            .elapsed = result.elapsed}};
        answer.result.digested =
            encodeFindings(digest({job.run, job.lease.tasks[task], std::nullopt, std::move(result)}));
        m_digested.post([this, &job, encoded = answer.encode()]() mutable {
            --job.unanswered;
            m_answers.push_back({job.lease.office, std::move(encoded)});
        });
        m_client.wake();
    });
}

int LeaseRunner::room() const
{
    int free = m_connections;
    for (const Job &job : m_jobs)
        free -= job.lease.pace.parallel;
    return std::max(free, 0);
}

std::vector<std::string> LeaseRunner::entries() const
{
    std::vector<std::string> ids;
    std::ranges::transform(m_jobs, std::back_inserter(ids), &Job::entry);
    return ids;
}

StringSet LeaseRunner::offices() const
{
    StringSet names;
    for (const Job &job : m_jobs)
        names.insert(job.lease.office);
    return names;
}

} // namespace cw
