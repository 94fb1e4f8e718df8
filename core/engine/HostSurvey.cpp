#include "engine/HostSurvey.h"

#include "base/Tr.h"

#include <algorithm>

namespace cw {

namespace {

int64_t sortKey(const HostStatus &host, HostQuery::Order order)
{
    using Order = HostQuery::Order;
    switch (order) {
    case Order::Urls: return host.queued + host.done + host.failed + host.held;
    case Order::Queued: return host.queued;
    case Order::Loading: return host.loading;
    case Order::Finished: return host.done;
    case Order::Failed: return host.failed;
    case Order::Held: return host.held;
    case Order::TimeLeft: return host.timeLeft.value_or(Milliseconds(-1)).count();
    case Order::Cause: return int64_t(host.waitingFor);
    case Order::Name: break;
    }
    return 0;
}

} // namespace

HostSurvey::HostSurvey(const CrawlRecord &crawl, const SiteStates &states)
    : m_idleCause(crawl.isAtPageLimit()                ? Wait::PageLimit
                  : crawl.state == CrawlState::Running ? Wait::Nothing
                                                       : Wait::Paused),
      m_maxPagesPerHost(crawl.tally[Reason::HostCap] > 0 ? crawl.maxPagesPerHost : 0)
{
    for (const auto &[site, state] : states) {
        HostStatus &host = rowFor(site);
        host.state = state;
        host.waitingFor = state == SiteState::Paused ? Wait::HostPaused : Wait::Dropped;
    }
}

HostStatus &HostSurvey::rowFor(const std::string &site)
{
    const auto [row, isNew] = m_rows.try_emplace(site, m_hosts.size());
    return isNew ? m_hosts.emplace_back(HostStatus{.host = toQString(site)}) : m_hosts[row->second];
}

HostStatus *HostSurvey::find(std::string_view site)
{
    const auto row = m_rows.find(site);
    return row == m_rows.end() ? nullptr : &m_hosts[row->second];
}

void HostSurvey::add(const OriginRecord &origin)
{
    if (origin.accepted == 0)
        return;
    HostStatus &host = rowFor(origin.site);
    host.queued += origin.queued;
    host.done += origin.done;
    host.failed += origin.failed;
    host.held += origin.held;
    if (host.state != SiteState::Active)
        return;
    if (host.queued > 0 && m_idleCause != Wait::Nothing) {
        host.waitingFor = m_idleCause;
        host.fault.clear();
    } else if (origin.held > 0) {
        host.waitingFor = Wait::Held;
        host.fault = origin.hold.message();
    } else if (host.held == 0) {
        const bool isCapped = m_maxPagesPerHost > 0 && host.done + host.failed >= m_maxPagesPerHost;
        host.waitingFor = isCapped && host.queued == 0 ? Wait::HostLimit : Wait::Nothing;
    }
}

void HostSurvey::fill(CrawlStatus &status, const HostQuery &query) const
{
    // Ties stay in the order of discovery, so that rows do not swap places for no reason.
    std::vector<std::pair<int64_t, const HostStatus *>> sorted;
    for (const HostStatus &host : m_hosts) {
        if (query.nameContains.isEmpty() || host.host.contains(query.nameContains, Qt::CaseInsensitive))
            sorted.emplace_back(sortKey(host, query.order) * (query.descends ? -1 : 1), &host);
    }
    const auto first = sorted.begin() + std::clamp<ptrdiff_t>(query.offset, 0, std::ssize(sorted));
    const auto last = first + std::clamp<ptrdiff_t>(query.limit, 0, sorted.end() - first);
    std::partial_sort(sorted.begin(), last, sorted.end(), [&query](const auto &left, const auto &right) {
        if (query.order != HostQuery::Order::Name)
            return left < right;
        return query.descends ? right.second->host < left.second->host : left.second->host < right.second->host;
    });
    status.hostCount = std::ssize(m_hosts);
    status.matchingHosts = std::ssize(sorted);
    std::transform(first, last, std::back_inserter(status.hosts), [](const auto &entry) { return *entry.second; });
}

} // namespace cw
