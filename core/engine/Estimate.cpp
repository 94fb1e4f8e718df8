#include "engine/Estimate.h"

#include "base/Tr.h"

#include <QDateTime>

namespace cw {

namespace {

bool isBusy(const HostStatus &host)
{
    return host.queued > 0 && host.state == SiteState::Active;
}

Milliseconds timeLeftOn(const HostStatus &host)
{
    return isBusy(host) ? host.timeLeft.value_or(Milliseconds(0)) : Milliseconds(0);
}

void nameHosts(Estimate &estimate, std::span<const HostStatus> hosts,
               const std::function<bool(const HostStatus &)> &decides)
{
    constexpr int mostNames = 3;
    for (const HostStatus &host : hosts) {
        if (!decides(host))
            continue;
        if (estimate.hosts.size() < mostNames)
            estimate.hosts << host.host;
        else
            ++estimate.moreHosts;
    }
    estimate.hosts.sort();
}

/// The hosts work side by side, each until its queue is empty.
Milliseconds timeToLoad(std::span<const HostStatus> hosts, int64_t pages, Milliseconds slowest)
{
    Milliseconds tooShort(0);
    Milliseconds enough = slowest;
    for (int step = 0; step < 20; ++step) {
        const Milliseconds time = (tooShort + enough) / 2;
        double loaded = 0;
        for (const HostStatus &host : hosts) {
            if (const Milliseconds whole = timeLeftOn(host); isBusy(host))
                loaded += double(host.queued) * (time >= whole ? 1 : double(time.count()) / double(whole.count()));
        }
        (loaded < double(pages) ? tooShort : enough) = time;
    }
    return enough;
}

QString describeStandstill(std::span<const HostStatus> hosts)
{
    const HostStatus *next = nullptr;
    for (const HostStatus &host : hosts) {
        if (isBusy(host) && (!next || host.waitLeft < next->waitLeft))
            next = &host;
    }
    // Shorter waits are the ordinary rhythm of a crawl, unless a fault causes them.
    if (!next || next->waitLeft < (next->waitingFor >= Wait::RetryAfter ? Milliseconds(1) : Seconds(2)))
        return {};
    const QDateTime until = QDateTime::currentDateTime().addMSecs(next->waitLeft.count());
    return Tr::tr("Waiting until %1 for %2: %3").arg(until.time().toString(), next->host, next->describeWait());
}

} // namespace

const char *nameOf(Estimate::Kind kind)
{
    constexpr const char *names[] = {"unknown", "growing", "settled", "page-limit", "blocked"};
    return names[size_t(kind)];
}

QString Estimate::describe() const
{
    const QString time = describeDuration(timeLeft);
    const QString names =
        moreHosts > 0 ? Tr::tr("%1 and %2 more").arg(hosts.join(", ")).arg(moreHosts) : hosts.join(", ");
    QString sentence;
    switch (kind) {
    case Kind::Unknown: return {};
    case Kind::Blocked: return Tr::tr("All that is left is on paused hosts: %1.").arg(names);
    case Kind::Growing: sentence = Tr::tr("Still growing; at least %1 left.").arg(time); break;
    case Kind::Settled: sentence = Tr::tr("About %1 left.").arg(time); break;
    case Kind::ToPageLimit: sentence = Tr::tr("About %1 to the page limit.").arg(time); break;
    }
    return hosts.isEmpty() ? sentence : Tr::tr("%1 Decided by the pace of %2.").arg(sentence, names);
}

Estimate estimateEnd(std::span<const HostStatus> hosts, const Trend &trend, const CrawlLimits &limits)
{
    int64_t queued = 0;
    Milliseconds slowest(0);
    for (const HostStatus &host : hosts) {
        queued += isBusy(host) ? host.queued : 0;
        slowest = std::max(slowest, timeLeftOn(host));
    }
    if (queued == 0) {
        Estimate blocked{Estimate::Kind::Blocked};
        nameHosts(blocked, hosts, [](const HostStatus &host) { return host.queued > 0; });
        return blocked.hosts.isEmpty() ? Estimate() : blocked;
    }

    Estimate estimate{.standstill = describeStandstill(hosts)};
    const int64_t toLoad = std::min(queued, limits.pagesLeft.value_or(queued));
    if (limits.pagesLeft == toLoad)
        estimate.kind = Estimate::Kind::ToPageLimit;
    else if (trend.isGrowing || slowest > Seconds(1))
        estimate.kind = trend.isGrowing.value_or(true) ? Estimate::Kind::Growing : Estimate::Kind::Settled;

    double seconds = trend.donePerSecond ? double(toLoad) / *trend.donePerSecond : 0;
    if (limits.pagesPerMinute > 0)
        seconds = std::max(seconds, 60.0 * double(toLoad) / double(limits.pagesPerMinute));
    const Milliseconds overall(int64_t(1000 * seconds));
    const Milliseconds byHosts = toLoad == queued ? slowest : timeToLoad(hosts, toLoad, slowest);
    estimate.timeLeft = std::max(overall, byHosts);
    if (estimate.timeLeft == Milliseconds(0))
        estimate.kind = Estimate::Kind::Unknown;
    // The measured speed wavers, so it must be clearly worse to take the blame from the hosts.
    if (byHosts > Milliseconds(0) && 4 * overall < 5 * byHosts)
        nameHosts(estimate, hosts, [byHosts](const HostStatus &host) { return 10 * timeLeftOn(host) >= 9 * byHosts; });
    return estimate;
}

} // namespace cw
