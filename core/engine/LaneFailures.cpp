#include "engine/CrawlLoader.h"
#include "engine/Lane.h"
#include "engine/Retries.h"

namespace cw {

namespace {
constexpr Seconds longestGapWhileLost(4);
}

/// Whether the request never reached the host. That counts against the host, not the URL.
bool Lane::isHostFailure(const LoadResult &result)
{
    if (result.status != 0)
        noteAnswer(result);
    if (result.failure == LoadFailure::Certificate) {
        hold({Reason::TlsFailure, result.error});
        return true;
    }
    if (result.failure != LoadFailure::Connect)
        return false;
    // Requests that were in flight together fail together, and count once.
    if (Clock::now() - result.elapsed < m_lastFailure)
        return true;
    if (m_route && m_route->addresses.size() > 1) {
        m_route->addresses.erase(m_route->addresses.begin());
        m_lastFailure = Clock::now();
    } else {
        m_route.reset();
        countFailure({Reason::Unreachable, result.error}, result.isSilence);
    }
    return true;
}

void Lane::noteAnswer(const LoadResult &result)
{
    if (std::exchange(m_awaitsNetwork, false)) {
        m_failures = 0;
        m_fault.reset();
    }
    m_networkWasUp = false;
    if (!m_robotsUrl.host().empty() && !m_hold)
        m_loader.networkWatch().noteAnswer(*this, Clock::now() - result.elapsed);
}

void Lane::countFailure(Verdict verdict, bool isSilence)
{
    m_fault = verdict;
    m_lastFailure = Clock::now();
    m_backOffEnd = m_lastFailure + backOffFor(++m_failures);
    if (m_failures <= policy().profile().retries)
        return;
    NetworkWatch &watch = m_loader.networkWatch();
    m_awaitsNetwork = isSilence && !m_networkWasUp && watch.witness();
    if (m_awaitsNetwork && watch.witness() == this)
        m_awaitsNetwork = watch.noteLoss(m_lastFailure) < m_services.setup.longestOutage;
    if (!m_awaitsNetwork)
        hold(std::move(verdict));
    else if (watch.witness() == this)
        m_backOffEnd = std::min(m_backOffEnd, m_lastFailure + longestGapWhileLost);
    else
        m_backOffEnd = {};
}

/// Only the witness goes on trying. The others get one more try when anyone has an answer.
std::optional<Obstacle> Lane::awaitNetwork()
{
    NetworkWatch &watch = m_loader.networkWatch();
    if (!m_awaitsNetwork || !watch.witness() || watch.witness() == this || watch.hasAnswerSince(m_lastFailure))
        return std::nullopt;
    watch.await(*this);
    watch.witness()->askForSignOfLife();
    return Obstacle{Wait::Network};
}

void Lane::askForSignOfLife()
{
    if (!m_loader.isActive(site())) {
        m_loader.networkWatch().dismiss(*this);
    } else if (!std::exchange(m_asksForSignOfLife, true)) {
        m_errands.push_back({.url = m_robotsUrl, .owner = this, .isSignOfLife = true});
        wake();
    }
}

void Lane::hold(Verdict verdict)
{
    if (m_hold)
        return;
    m_hold = std::move(verdict);
    m_awaitsNetwork = false;
    m_loader.networkWatch().dismiss(*this);
    m_gate.wakeUsers();
}

} // namespace cw
