#include "engine/DuplicatePageFilter.h"

#include <ranges>

namespace cw {

namespace {

std::vector<Url> getFirstSeeds(const Policy &policy)
{
    constexpr int maxSeedCount = 16;
    return {std::from_range,
            policy.startPoints() | std::views::take(maxSeedCount) | std::views::transform(&StartPoint::url)};
}

Findings withVerdict(Findings findings, Reason reason)
{
    findings.verdict = {reason, findings.refusedResource};
    findings.fresh.reset();
    findings.confirmation.reset();
    return findings;
}

} // namespace

DuplicatePageFilter::DuplicatePageFilter(NetworkThread &network, Recorder &recorder, const RunPointer &run)
    : m_network(network), m_recorder(recorder), m_run(run), m_detector(getFirstSeeds(run->policy))
{
}

bool DuplicatePageFilter::record(const Findings &findings)
{
    const Task &task = findings.task;
    DuplicatePageDetector::Decision decision;
    if (findings.fresh && findings.traits.signature != 0 && task.purpose == Purpose::Page)
        decision = m_detector.inspect({std::to_underlying(task.id), task.url, findings.fresh->content.page,
                                       findings.traits, findings.fresh->hash, task.arrival.role == Role::Start,
                                       task.arrival.kind == LinkKind::Redirect,
                                       task.supply == Supply::Network && !findings.fresh->receipt.isRendered});
    if (decision.awaitedProbe) {
        const auto [deferred, isNewProbe] = m_deferred.try_emplace(decision.awaitedProbe->href());
        deferred->second.push_back(findings);
        if (isNewProbe)
            m_network.withLoader(m_run->crawl,
                                 [url = *decision.awaitedProbe](CrawlLoader &loader) { loader.sendSoft404Probe(url); });
        return false;
    }
    if (!decision.rejection) {
        m_recorder.record(findings);
        return true;
    }
    m_recorder.record(withVerdict(findings, *decision.rejection));
    const auto toUrlId = [](DuplicatePageDetector::PageId id) { return UrlId(id); };
    m_recorder.revoke({std::from_range, decision.revokedPages | std::views::transform(toUrlId)},
                      {*decision.rejection, findings.refusedResource});
    return true;
}

std::vector<Findings> DuplicatePageFilter::takeProbe(const Findings &probe)
{
    const bool isRedirect = probe.verdict && probe.verdict->reason == Reason::Redirected;
    m_detector.recordProbe(probe.task.url, {probe.traits.signature, isRedirect ? probe.verdict->detail : ""});
    auto deferred = m_deferred.extract(probe.task.url.href());
    return deferred ? std::move(deferred.mapped()) : std::vector<Findings>();
}

std::vector<Findings> DuplicatePageFilter::releaseDeferred()
{
    std::vector<Findings> released;
    for (std::vector<Findings> &deferred : m_deferred | std::views::values) {
        for (Findings &findings : std::exchange(deferred, {}))
            released.push_back(withVerdict(std::move(findings), Reason::Queued));
    }
    return released;
}

} // namespace cw
