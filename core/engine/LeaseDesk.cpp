#include "engine/LeaseDesk.h"

#include "base/Tr.h"

#include <QUuid>

namespace cw {

LeaseDesk::LeaseDesk(const RedisAddress &address, std::string office, const Post &post)
    : m_office(std::move(office)), m_process(QUuid::createUuid().toByteArray(QUuid::Id128).toStdString()),
      m_link(address, m_office, m_process,
             {.answered =
                  [this, post](std::vector<LeaseAnswer> answers) {
                      post([this, answers = std::move(answers)]() mutable { take(std::move(answers)); });
                  },
              .polled =
                  [this, post](LeaseLink::Roster roster) {
                      post([this, roster = std::move(roster)]() mutable { take(std::move(roster)); });
                  }})
{
}

void LeaseDesk::await(GateUser &user)
{
    if (m_isWaiting.insert(&user).second)
        m_waiting.push_back(&user);
}

void LeaseDesk::forget(const GateUser &user)
{
    if (m_isWaiting.erase(&user) > 0)
        std::erase(m_waiting, &user);
}

void LeaseDesk::wake(int64_t count)
{
    for (; count > 0 && !m_waiting.empty(); --count, m_waiting.pop_front()) {
        m_isWaiting.erase(m_waiting.front());
        m_waiting.front()->wake();
    }
}

void LeaseDesk::lend(Lease lease, CrawlId crawl, Handlers handlers)
{
    const TimePoint deadline = Clock::now() + leasing::term;
    const std::string number = std::to_string(++m_lastNumber);
    if (m_permits.try_emplace(crawl, number).second)
        sendPermits();
    lease.id = m_process + number;
    lease.office = m_office;
    lease.process = m_process;
    lease.permit = m_permits[crawl];
    lease.deadline = std::chrono::floor<Milliseconds>(deadline.time_since_epoch()) + m_clockOffset;
    m_out[lease.id] = {std::move(handlers), deadline + leasing::silence};
    m_link.issue(lease.id, lease.encode());
}

void LeaseDesk::revoke(CrawlId crawl)
{
    if (m_permits.erase(crawl) > 0)
        sendPermits();
}

void LeaseDesk::sendPermits()
{
    std::string permits;
    for (const auto &[crawl, permit] : m_permits)
        permits.append(permit).append(1, ' ');
    m_link.setPermits(std::move(permits));
}

void LeaseDesk::take(std::vector<LeaseAnswer> answers)
{
    for (LeaseAnswer &answer : answers) {
        const auto out = m_out.find(answer.lease);
        // Its pages have been given to another worker, or it is from an earlier process.
        if (out == m_out.end())
            continue;
        if (answer.task < 0) {
            end(answer.lease, std::move(answer.cookies));
            continue;
        }
        ++m_yields[answer.worker].pages;
        out->second.doubtfulUntil = std::max(out->second.doubtfulUntil, Clock::now() + leasing::silence);
        out->second.handlers.loaded(size_t(answer.task), std::move(answer.result));
    }
}

void LeaseDesk::end(const std::string &id, std::optional<std::string> cookies)
{
    const auto out = m_out.extract(id);
    m_link.forget(id);
    out.mapped().handlers.ended(std::move(cookies));
    wake(1);
}

void LeaseDesk::take(LeaseLink::Roster roster)
{
    const TimePoint now = Clock::now();
    const double seconds = std::chrono::duration<double>(now - std::exchange(m_lastPoll, now)).count();
    // Without Redis, nothing is known of the leases. Their workers stop by themselves, or else report again.
    if (!std::exchange(m_fault, roster.fault).isEmpty() && m_fault.isEmpty())
        m_lastFault = now;
    m_workers = std::move(roster.workers);
    m_capacity = 0;
    for (WorkerStatus &worker : m_workers) {
        Yield &yield = m_yields[worker.name.toStdString()];
        const double weight = std::min(seconds / 2, 1.0);
        yield.pagesPerSecond =
            (1 - weight) * yield.pagesPerSecond +
            double(yield.pages - std::exchange(yield.pagesAtLastPoll, yield.pages)) / std::max(seconds, 2.0);
        worker.pages = yield.pages;
        worker.pagesPerSecond = yield.pagesPerSecond;
        m_capacity += worker.connections;
    }
    if (m_fault.isEmpty()) {
        m_clockOffset = roster.clockOffset;
        if (!m_settledAt)
            m_settledAt = roster.followsAnother ? now + leasing::silence : now;
    }
    for (const std::string &id : roster.leases) {
        if (const auto out = m_out.find(id); out != m_out.end())
            out->second.doubtfulUntil = std::max(out->second.doubtfulUntil, now + 2 * leasing::heartbeat);
    }
    std::vector<std::string> dead;
    for (const auto &[id, out] : m_out) {
        if (m_fault.isEmpty() && now > std::max(out.doubtfulUntil, m_lastFault + leasing::silence))
            dead.push_back(id);
    }
    for (const std::string &id : dead)
        end(id, std::nullopt);
    if (hasRoom())
        wake(std::ssize(m_waiting));
}

QString LeaseDesk::describeStandstill() const
{
    if (!m_fault.isEmpty())
        return Tr::tr("Waiting for %1").arg(m_fault);
    return m_settledAt && m_workers.empty()
               ? Tr::tr("Waiting for a worker. Start one with: crawlwright-cli worker --redis URL")
               : QString();
}

} // namespace cw
