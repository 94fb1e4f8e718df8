#include "engine/CrawlLoader.h"
#include "engine/Lane.h"

namespace cw {

void Lane::recall(std::vector<UrlId> &recalled)
{
    ++m_recalls;
    for (const Task &task : std::exchange(m_tasks, {}))
        recalled.push_back(task.id);
    for (const auto &[due, task] : std::exchange(m_retries, {}))
        recalled.push_back(task.id);
}

void Lane::release()
{
    if (!std::exchange(m_hold, std::nullopt))
        return;
    m_failures = m_refusals = m_refusedLogins = 0;
    m_backOffEnd = {};
    m_fault.reset();
    m_awaitsRobots = m_asksForSignOfLife = false;
    forgetRoute();
    forgetRobots();
}

void Lane::forgetRobots()
{
    m_robotsExpiry = {};
    m_robotsAreUnused = false;
}

void Lane::describe(HostStatus &host, const std::optional<Obstacle> &forAll, TimePoint now) const
{
    using std::chrono::ceil;
    host.loading += m_inFlight + m_rendering;
    if (m_hold || host.queued == 0 || host.state != SiteState::Active || m_loader.isPaused())
        return;

    const Obstacle wait = m_rendering > 0 && !hasWork()   ? Obstacle{Wait::Browser}
                          : m_inFlight > 0 && !hasWork()  ? Obstacle{Wait::Response}
                          : schedule.isReady && hasWork() ? forAll.value_or(Obstacle{Wait::Connections})
                                                          : schedule.obstacle;
    // Of a host's origins, the one that will send first speaks for it.
    const auto waitLeft = ceil<Milliseconds>(std::max(wait.until, now) - now);
    if (wait.cause != Wait::Nothing &&
        (host.waitingFor == Wait::Nothing || host.waitingFor == Wait::Held || waitLeft < host.waitLeft)) {
        host.waitingFor = wait.cause;
        host.waitLeft = waitLeft;
        host.fault =
            m_fault && wait.cause >= Wait::RetryAfter && wait.cause <= Wait::Network ? m_fault->message() : QString();
    }

    const Pace strictest = m_gate.pace().strictestWith(pace());
    const Clock::duration delay = m_gate.waitAt(strictest);
    const std::optional<Clock::duration> response = m_gate.meanResponseTime();
    const int64_t rounds = (host.queued + strictest.parallel - 1) / strictest.parallel;
    host.delay = ceil<Milliseconds>(delay);
    if (response) {
        host.responseTime = ceil<Milliseconds>(*response);
        // In floating point, because a day's delay for a million URLs overflows nanoseconds.
        using Real = std::chrono::duration<double, std::milli>;
        host.timeLeft = host.waitLeft + ceil<Milliseconds>(Real(*response) * rounds + Real(delay) * (rounds - 1));
    }
}

} // namespace cw
