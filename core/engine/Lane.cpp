#include "engine/Lane.h"

#include "base/Ascii.h"
#include "engine/CrawlLoader.h"

namespace cw {

namespace {

std::string wholeSeconds(Clock::duration duration)
{
    return std::to_string(std::chrono::ceil<Seconds>(duration).count());
}

} // namespace

Lane::Lane(CrawlLoader &loader, const Url &url)
    : m_loader(loader), m_services(loader.services()), m_robotsUrl(Url::parse("/robots.txt", &url).value_or(url)),
      m_gate(m_services.hostGates[std::string(site())])
{
    m_gate.join(*this);
}

Lane::~Lane()
{
    m_gate.leave(*this);
    m_services.addressGates.forget(*this);
    for (auto &[address, desk] : m_services.desks)
        desk.forget(*this);
}

std::string_view Lane::site() const
{
    return m_robotsUrl.site();
}

const Policy &Lane::policy() const
{
    return m_loader.run()->policy;
}

Lane::Rank Lane::rank() const
{
    // Among many hosts, the connection that brought robots.txt would be closed before the first page's turn came.
    if (m_robotsAreUnused || !m_resources.empty() || (!m_tasks.empty() && m_tasks.front().isUrgent))
        return Rank::Urgent;
    return m_pagesLeftInTurn > 0 && m_inFlight == 0 ? Rank::InTurn : Rank::Waiting;
}

void Lane::add(Task task)
{
    m_tasks.push_back(std::move(task));
    wake();
}

void Lane::wake()
{
    m_loader.markReady(*this);
}

std::optional<Pace> Lane::wantedPace() const
{
    if (!m_route || m_hold || m_loader.isPaused() || m_loader.isPaused(site()) || (!hasWork() && m_inFlight == 0))
        return std::nullopt;
    return pace();
}

Pace Lane::pace() const
{
    return policy().hosts().paceFor(site(), m_route ? m_route->addressClass : AddressClass::Public, crawlDelay());
}

std::optional<Obstacle> Lane::advance(TimePoint now)
{
    const std::optional<Obstacle> obstacle = findObstacle(now);
    if (m_hold) {
        returnHeld(*m_hold);
        return Obstacle{Wait::Held};
    }
    if (obstacle)
        return obstacle;
    if (!hasSideWork() && goesToWorkers())
        return lend(now);
    if (!m_errands.empty() ? startErrand() : !m_resources.empty() ? startResource() : startTask())
        return std::nullopt;
    return Obstacle{Wait::Connections};
}

std::optional<Obstacle> Lane::findObstacle(TimePoint now)
{
    if (m_hold || !hasWork())
        return Obstacle{m_inFlight > 0 ? Wait::Response : Wait::Nothing};
    if (m_loader.isPaused(site())) {
        m_loader.networkWatch().dismiss(*this);
        return Obstacle{Wait::HostPaused};
    }
    if (m_gate.askedWaitEnd() > now + Seconds(policy().profile().maxWaitSeconds)) {
        hold({Reason::RetryAfterTooLong, wholeSeconds(m_gate.askedWaitEnd() - now)});
        return Obstacle{Wait::Held};
    }
    if (now < m_backOffEnd && m_awaitsNetwork)
        return Obstacle{Wait::Network, m_backOffEnd};
    if (now < m_backOffEnd)
        return Obstacle{m_fault && m_fault->reason == Reason::LookupFailed ? Wait::LookupFailed : Wait::BackOff,
                        m_backOffEnd};
    if (const auto obstacle = awaitNetwork())
        return obstacle;
    if (!m_route)
        findRoute();
    if (!m_route)
        return Obstacle{Wait::Lookup};
    if (m_route->filtered)
        returnFiltered(*m_route->filtered);
    if (!hasWork())
        return Obstacle();
    if (goesToWorkers() && !m_loader.desk()->isSettled())
        return awaitDesk();
    if (m_errands.empty()) {
        if (const auto obstacle = prepareTask(now))
            return obstacle;
    }
    if (!hasSideWork() && m_loader.awaitsBrowser(*this, m_robotsUrl))
        return Obstacle{Wait::Browser};
    std::optional<Obstacle> obstacle = m_gate.obstacle(now);
    if (obstacle && obstacle->cause == Wait::Delay && crawlDelay() > Milliseconds(0) &&
        crawlDelay() >= m_gate.waitAt(m_gate.pace()))
        obstacle->cause = Wait::CrawlDelay;
    return obstacle;
}

/// Brings an allowed task to the front, or else an errand for robots.txt.
std::optional<Obstacle> Lane::prepareTask(TimePoint now)
{
    // Only the web has robots.txt.
    if (now >= m_robotsExpiry && !m_robotsUrl.isHttp())
        useRobots({});
    // A robots.txt serves at least one page, or a wait as long as its lifetime would never reach one.
    if (now >= m_robotsExpiry && !m_robotsAreUnused) {
        if (std::exchange(m_awaitsRobots, true))
            return Obstacle{Wait::Robots};
        m_errands.push_back({m_robotsUrl, this});
        return std::nullopt;
    }
    while (!m_retries.empty() && m_retries.begin()->first <= now)
        m_tasks.push_front(std::move(m_retries.extract(m_retries.begin()).mapped()));
    for (; !m_tasks.empty(); m_tasks.pop_front()) {
        Task &task = m_tasks.front();
        if (asksForSitemapsOfSite(task.url, task.purpose)) {
            ++m_loader.run()->progress->loading;
            m_services.events.report({m_loader.run(), std::move(task), std::nullopt, {.status = 200}, m_robots});
            continue;
        }
        const std::optional<Verdict> filtered =
            m_route && task.arrival.role != Role::Start ? m_route->filtered : std::nullopt;
        Verdict verdict = filtered ? *filtered : policy().judgeRequest(task.target(), task.arrival, *m_robots);
        if (verdict.reason == Reason::Queued)
            break;
        refuse(std::move(task), std::move(verdict));
    }
    if (m_tasks.empty() && m_resources.empty())
        return m_retries.empty() ? Obstacle() : Obstacle{Wait::BackOff, m_retries.begin()->first};
    if (crawlDelay() > Seconds(policy().profile().maxWaitSeconds)) {
        hold({Reason::CrawlDelayTooLong, wholeSeconds(crawlDelay())});
        return Obstacle{Wait::Held};
    }
    return std::nullopt;
}

void Lane::findRoute()
{
    if (!m_isLookingUp)
        m_networkWasUp = m_failures > 0 && m_loader.networkWatch().hasAnswerSince(m_lastFailure);
    const std::string_view host = m_robotsUrl.host();
    if (host.empty()) {
        m_route = Route{.addressClass = AddressClass::Loopback};
        return;
    }
    auto address = policy().hosts().overrideFor(host);
    if (!address)
        address = IpAddress::parse(host);
    if (address) {
        useLookup({{*address}});
    } else if (host != "localhost" && !host.ends_with(".localhost") &&
               ascii::startsWithIgnoringCase(m_services.setup.proxyFor(m_robotsUrl, m_loader.run()->access.proxy),
                                             "socks")) {
        // A local DNS lookup would disclose the name that the proxy is to hide.
        useLookup({});
    } else if (!std::exchange(m_isLookingUp, true)) {
        // The lane may be gone by the time the answer comes; the loader's lifetime tells.
        m_services.resolver.resolve(std::string(host),
                                    [this, &services = m_services, alive = m_loader.lifetime()](Lookup lookup) {
                                        services.post([this, alive, lookup = std::move(lookup)] {
                                            if (alive.expired())
                                                return;
                                            m_isLookingUp = false;
                                            useLookup(lookup);
                                            wake();
                                        });
                                    });
    }
}

void Lane::useLookup(const Lookup &lookup)
{
    Route route = chooseRoute(m_robotsUrl, lookup, *m_loader.run(), m_services.setup, m_loader.grants());
    if (route.granted)
        m_services.events.grantsChanged(m_loader.run()->crawl, m_loader.grants());
    if (!route.refusal)
        m_route = std::move(route);
    else if (route.refusal->reason == Reason::LookupFailed)
        countFailure(*route.refusal, true);
    else
        hold(*route.refusal);
}

/// False if the host's address has all the requests that it may have.
bool Lane::start(LoadJob job, LoadCompletion done)
{
    if (!m_route)
        return false;
    if (!m_route->addresses.empty())
        job.address = m_route->addresses.front();
    job.proxy = m_route->proxy;
    job.timeout = Seconds(policy().profile().timeoutSeconds);
    m_loader.run()->access.equip(job, m_robotsUrl, policy());
    const auto sharedAddress = m_route->addressClass == AddressClass::Loopback ? std::nullopt : job.address;
    if (sharedAddress && !m_services.addressGates.tryBegin(*sharedAddress, m_gate.pace().parallel, *this))
        return false;

    ++m_inFlight;
    m_gate.begin();
    m_loader.transferBegan();
    m_loader.send(job, [this, sharedAddress, done = std::move(done)](LoadResult &&result) {
        --m_inFlight;
        m_gate.end(Clock::now(), result.status != 0 ? std::optional(result.elapsed) : std::nullopt);
        m_loader.transferEnded();
        if (sharedAddress)
            m_services.addressGates.end(*sharedAddress);
        if (result.failure != LoadFailure::Cancelled)
            done(std::move(result));
    });
    return true;
}

bool Lane::startErrand()
{
    const Errand errand = m_errands.back();
    const LoadJob job{.url = errand.url.locator(),
                      .body = errand.isSignOfLife ? LoadJob::Body::NotAsked : LoadJob::Body::Prefix,
                      .maxBodyBytes = RobotsRules::sizeLimit,
                      .needsNewConnection = errand.isSignOfLife || errand.owner->m_failures > 0};
    if (!start(job, [this, errand](LoadResult &&result) { finishErrand(errand, std::move(result)); }))
        return false;
    m_errands.pop_back();
    return true;
}

bool Lane::startTask()
{
    const Task &task = m_tasks.front();
    auto finish = [this, attempt = Attempt{task, m_loader.run(), m_recalls}](LoadResult &&result) mutable {
        finishTask(std::move(attempt), std::move(result));
    };
    if (!start(task.toJob(policy().profile()), std::move(finish)))
        return false;
    m_tasks.pop_front();
    m_robotsAreUnused = false;
    m_pagesLeftInTurn = (m_pagesLeftInTurn > 0 ? m_pagesLeftInTurn : m_loader.pagesPerTurn()) - 1;
    m_loader.pageBegan();
    return true;
}

void Lane::refuse(Task task, Verdict verdict)
{
    m_services.events.report(
        {m_loader.run(), std::move(task), std::move(verdict), LoadResult(), m_robots, pace().delay});
}

/// Until a start point is at the front.
void Lane::returnFiltered(const Verdict &verdict)
{
    for (; !m_tasks.empty() && m_tasks.front().arrival.role != Role::Start; m_tasks.pop_front())
        refuse(std::move(m_tasks.front()), verdict);
}

void Lane::returnHeld(const Verdict &verdict)
{
    for (const Errand &errand : std::exchange(m_errands, {}))
        errand.owner->hold({Reason::RobotsUnavailable, errand.url.locator() + ", " + nameOf(verdict.reason)});
    for (const Resource &resource : std::exchange(m_resources, {}))
        resource.done({LoadFailure::Connect});
    for (auto &[due, task] : std::exchange(m_retries, {}))
        m_tasks.push_back(std::move(task));
    for (; !m_tasks.empty(); m_tasks.pop_front())
        refuse(std::move(m_tasks.front()), verdict);
}

} // namespace cw
