#include "engine/CrawlLoader.h"

#include "base/Tr.h"
#include "engine/Retries.h"
#include "fetch/Ftp.h"

namespace cw {

namespace {

bool hasSideWork(const std::pair<const Lane::Rank, Lane *> &ready)
{
    return ready.second->hasSideWork();
}

} // namespace

CrawlLoader::CrawlLoader(LoadPlan plan, NetworkServices &services)
    : m_plan(std::move(plan)), m_services(services),
      m_session(m_plan.run->policy.identity().userAgent, services.setup.caFile)
{
    findDesk();
}

CrawlLoader::~CrawlLoader()
{
    m_services.client.cancel(m_session);
    m_files.cancel();
    revokeLeases();
}

void CrawlLoader::findDesk()
{
    const Access &access = m_plan.run->access;
    const LeaseDesk::Post post = [&services = m_services](Mailbox::Work work) { services.post(std::move(work)); };
    m_desk = access.redis
                 ? &m_services.desks.try_emplace(*access.redis, *access.redis, access.office, post).first->second
                 : nullptr;
    m_profileForWorkers = m_desk ? cw::profileForWorkers(profile()) : std::string();
}

void CrawlLoader::revokeLeases()
{
    if (m_desk)
        m_desk->revoke(m_plan.run->crawl);
}

void CrawlLoader::send(const LoadJob &job, LoadCompletion done)
{
    if (job.url.starts_with("http"))
        m_services.client.start(m_session, job, std::move(done));
    else if (job.url.starts_with("ftp:"))
        startFtp(m_services.client, m_session, job, std::move(done));
    else
        m_files.start(job, std::move(done));
}

PageRunner &CrawlLoader::runner()
{
    if (!m_runner)
        m_runner = std::make_unique<PageRunner>(*this);
    return *m_runner;
}

bool CrawlLoader::awaitsBrowser(Lane &lane, const Url &url)
{
    if (!m_runner || !m_runner->browser().isFull() || !m_plan.run->policy.hosts().renders(url))
        return false;
    m_awaitingBrowser.insert(&lane);
    return true;
}

void CrawlLoader::renderingEnded()
{
    for (Lane *lane : std::exchange(m_awaitingBrowser, {}))
        markReady(*lane);
}

/// The pages go back to their lanes.
void CrawlLoader::cancelRendering()
{
    if (m_runner)
        m_runner->browser().cancelAll();
}

void CrawlLoader::add(std::vector<Task> tasks)
{
    for (Task &task : tasks) {
        if (task.supply != Supply::Network) {
            m_local.push_back(std::move(task));
            continue;
        }
        Lane &lane = laneFor(task.url);
        lane.add(std::move(task));
    }
}

Lane &CrawlLoader::laneFor(const Url &url)
{
    if (const auto known = m_lanes.find(url.origin()); known != m_lanes.end())
        return *known->second;
    return *m_lanes.emplace(url.origin(), std::make_unique<Lane>(*this, url)).first->second;
}

void CrawlLoader::setPaused(bool paused)
{
    if (std::exchange(m_paused, paused) == paused)
        return;
    cancelRendering();
    revokeLeases();
    wakeHosts();
}

bool CrawlLoader::isPaused(std::string_view site) const
{
    return !m_plan.siteStates.empty() && stateOf(m_plan.siteStates, site) == SiteState::Paused;
}

void CrawlLoader::setSiteStates(SiteStates states)
{
    m_plan.siteStates = std::move(states);
    cancelRendering();
    revokeLeases();
    wakeHosts();
}

/// A host's pace depends on all the crawls that are asking for it.
void CrawlLoader::wakeHosts()
{
    for (const auto &[origin, lane] : m_lanes)
        m_services.hostGates.find(lane->site())->second.wakeUsers();
}

void CrawlLoader::adopt(RunPointer run, const Revision &revision)
{
    const RunPointer before = std::exchange(m_plan.run, std::move(run));
    revokeLeases();
    findDesk();
    const Identity &identity = m_plan.run->policy.identity();
    m_session.setUserAgent(identity.userAgent);
    if (m_runner && !m_plan.run->access.browser.isEmpty())
        m_runner->browser().setProgram(m_plan.run->access.browser);
    if (before->policy.profile().pagesPerMinute != profile().pagesPerMinute)
        m_nextPageDue = {};
    for (const auto &[origin, lane] : m_lanes) {
        if (revision.routes)
            lane->forgetRoute();
        if (identity.robotsToken != before->policy.identity().robotsToken ||
            profile().hostOverrides != before->policy.profile().hostOverrides)
            lane->forgetRobots();
    }
    wakeHosts();
}

std::vector<UrlId> CrawlLoader::recall()
{
    revokeLeases();
    std::vector<UrlId> recalled;
    for (const Task &task : std::exchange(m_local, {}))
        recalled.push_back(task.id);
    for (const auto &[origin, lane] : m_lanes)
        lane->recall(recalled);
    return recalled;
}

void CrawlLoader::releaseHolds()
{
    for (const auto &[origin, lane] : m_lanes)
        lane->release();
}

void CrawlLoader::markReady(Lane &lane)
{
    const Lane::Rank rank = lane.rank();
    if (!std::exchange(lane.schedule.isReady, true))
        m_sleeping.erase({lane.schedule.obstacle.until, &lane});
    else if (rank < lane.schedule.place->first)
        m_ready.erase(lane.schedule.place);
    else
        return;
    lane.schedule.place = m_ready.emplace(rank, &lane);
}

/// With more hosts than connections can stay open, a page from each in turn would need a handshake for every page.
int64_t CrawlLoader::pagesPerTurn() const
{
    constexpr int64_t fewHosts = 128;
    constexpr int64_t longestTurn = 32;
    const int64_t hosts = std::ssize(m_lanes);
    if (hosts <= std::max<int64_t>(fewHosts, profile().connections) || profile().pagesPerMinute > 0)
        return 1;
    // Every host gets its share of a page limit.
    const int64_t pagesLeft = profile().maxPages - m_plan.run->progress->pages;
    return profile().maxPages == 0 ? longestTurn : std::clamp<int64_t>(pagesLeft / hosts, 1, longestTurn);
}

std::optional<Obstacle> CrawlLoader::obstacle(TimePoint now) const
{
    if (m_paused)
        return Obstacle{Wait::Paused};
    if (m_plan.run->isAtPageLimit())
        return Obstacle{Wait::PageLimit};
    if (m_services.client.isOutOfMemory())
        return Obstacle{Wait::Storage};
    if (m_transfers >= profile().connections || !m_services.client.hasFreeSocket())
        return Obstacle{Wait::Connections};
    if (now < m_nextPageDue)
        return Obstacle{Wait::Rate, m_nextPageDue};
    return std::nullopt;
}

/// The pages in the browser count towards the limits on pages, and must not be kept from finishing by them.
void CrawlLoader::sendSoft404Probe(const Url &url, int attempt)
{
    const auto finish = [this, url, attempt](LoadResult &&result) {
        --m_probeCount;
        const bool isTransient =
            isThrottling(result) || (result.status == 0 && result.failure != LoadFailure::Connect && mayPass(result));
        if (isTransient && attempt <= profile().retries)
            sendSoft404Probe(url, attempt + 1);
        else
            m_services.events.report({run(), Task{.url = url}, std::nullopt, std::move(result)});
    };
    ++m_probeCount;
    laneFor(url).add(Lane::Resource{{url, {"GET"}}, [] { return false; }, finish});
}

bool CrawlLoader::allowsSideWork() const
{
    return (m_runner || m_probeCount > 0) && !m_paused && m_transfers < profile().connections &&
           m_services.client.hasFreeSocket();
}

bool CrawlLoader::startOne(TimePoint now)
{
    if (m_runner)
        m_runner->browser().endHungTabs(now);
    while (!m_sleeping.empty() && m_sleeping.begin()->first <= now)
        markReady(*m_sleeping.begin()->second);
    const bool allowsPages = !obstacle(now);
    if (!allowsPages && !allowsSideWork())
        return false;

    if (allowsPages && !m_local.empty()) {
        ++m_plan.run->progress->loading;
        m_services.events.report({m_plan.run, std::move(m_local.front())});
        m_local.pop_front();
        return true;
    }
    while (true) {
        const auto next = allowsPages ? m_ready.begin() : std::ranges::find_if(m_ready, hasSideWork);
        // While answers wait for this thread, more connections would only cost more handshakes.
        if (next == m_ready.end() || (next->first == Lane::Rank::Waiting && m_services.client.isBehind()))
            return false;
        Lane &lane = *next->second;
        m_ready.erase(next);
        lane.schedule = {};
        const std::optional<Obstacle> wait = lane.advance(now);
        if (!wait) {
            markReady(lane);
            return true;
        }
        lane.schedule.obstacle = *wait;
        if (wait->until != TimePoint() && !lane.schedule.isReady)
            m_sleeping.emplace(wait->until, &lane);
    }
}

TimePoint CrawlLoader::nextDue() const
{
    const TimePoint now = Clock::now();
    const std::optional<Obstacle> wait = obstacle(now);
    if (wait ? allowsSideWork() && std::ranges::any_of(m_ready, hasSideWork) : !m_ready.empty() || !m_local.empty())
        return now;
    TimePoint due = m_runner ? m_runner->browser().nextDue() : TimePoint::max();
    if (wait && wait->until != TimePoint())
        due = std::min(due, wait->until);
    if (!m_sleeping.empty() && (!wait || allowsSideWork()))
        due = std::min(due, m_sleeping.begin()->first);
    return due;
}

void CrawlLoader::pageBegan()
{
    ++m_plan.run->progress->loading;
    if (profile().pagesPerMinute > 0) {
        // Timers tick in milliseconds; without this slack, a high rate could never be reached.
        constexpr Milliseconds slack(2);
        m_nextPageDue = std::max(m_nextPageDue, Clock::now() - slack) +
                        Clock::duration(std::chrono::minutes(1)) / profile().pagesPerMinute;
    }
}

void CrawlLoader::describeHosts(HostSurvey &survey) const
{
    const TimePoint now = Clock::now();
    const std::optional<Obstacle> forAll = obstacle(now);
    for (const auto &[origin, lane] : m_lanes) {
        if (HostStatus *host = survey.find(lane->site()))
            lane->describe(*host, forAll, now);
    }
}

void CrawlLoader::describeCrawl(CrawlStatus &status) const
{
    if (m_networkWatch.isNetworkLost() && !m_paused)
        status.notes.prepend(Tr::tr("No host answers, so the network seems to be down. The crawl waits, and goes on by "
                                    "itself when it is back."));
    if (!m_desk)
        return;
    status.workers = m_desk->workers();
    if (const QString standstill = m_desk->describeStandstill(); !standstill.isEmpty() && !m_paused)
        status.notes.prepend(standstill);
}

} // namespace cw
