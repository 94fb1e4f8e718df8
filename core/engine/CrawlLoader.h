#pragma once

#include "engine/CrawlStatus.h"
#include "engine/FileLoads.h"
#include "engine/HostSurvey.h"
#include "engine/Lane.h"
#include "engine/NetworkWatch.h"
#include "policy/Revision.h"

#include <set>

namespace cw {

/// What the network thread needs in order to load a run.
struct LoadPlan {
    RunPointer run;
    AddressGrants grants;
    QString handle;
    SiteStates siteStates;
};

/// One crawl on the network thread: gives its lanes their turns, within the limits that hold for the crawl as a whole.
class CrawlLoader
{
public:
    CrawlLoader(LoadPlan plan, NetworkServices &services);
    ~CrawlLoader();

    void add(std::vector<Task> tasks);
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    const QString &handle() const { return m_plan.handle; }
    void setSiteStates(SiteStates states);
    /// Goes on under other rules, with the same cookies, connections and transfers.
    void adopt(RunPointer run, const Revision &revision);
    /// Gives up the tasks that have not begun.
    std::vector<UrlId> recall();
    void releaseHolds();
    /// Reports the response as a task without an id. Like a script's request, it obeys robots.txt and the host's rate
    /// limit, but not the limits on pages.
    void sendSoft404Probe(const Url &url, int attempt = 1);

    /// Starts one request if any is due.
    bool startOne(TimePoint now);
    /// When startOne() may next succeed, short of an event.
    TimePoint nextDue() const;
    /// Adds what only this thread knows: each host's pace and its cause of waiting.
    void describeHosts(HostSurvey &survey) const;
    /// Adds the workers, and what the whole crawl is waiting for.
    void describeCrawl(CrawlStatus &status) const;
    std::vector<LoadProgress> transfers() const { return m_services.client.transfersOf(m_session); }

    // For its lanes.
    const RunPointer &run() const { return m_plan.run; }
    NetworkServices &services() { return m_services; }
    NetworkWatch &networkWatch() { return m_networkWatch; }
    void send(const LoadJob &job, LoadCompletion done);
    AddressGrants &grants() { return m_plan.grants; }
    std::weak_ptr<void> lifetime() const { return m_lifetime; }
    bool isPaused(std::string_view site) const;
    bool isActive(std::string_view site) const { return stateOf(m_plan.siteStates, site) == SiteState::Active; }
    Lane &laneFor(const Url &url);
    void markReady(Lane &lane);
    void transferBegan(int count = 1) { m_transfers += count; }
    void transferEnded(int count = 1) { m_transfers -= count; }
    int64_t freeConnections() const { return profile().connections - m_transfers; }
    /// Null unless the crawl uses workers.
    LeaseDesk *desk() const { return m_desk; }
    const std::string &profileForWorkers() const { return m_profileForWorkers; }
    /// They go from lease to lease, because the next may be another worker's.
    std::string &cookiesOf(std::string_view site) { return m_leasedCookies[std::string(site)]; }
    /// How many pages a lane may load in a row, before those that wait for a connection.
    int64_t pagesPerTurn() const;
    void pageBegan();
    void pagePutBack() { --m_plan.run->progress->loading; }
    PageRunner &runner();
    /// Whether a page of this URL would have to wait for a tab. If so, the lane is woken when that may have changed.
    bool awaitsBrowser(Lane &lane, const Url &url);
    void renderingEnded();

private:
    const Profile &profile() const { return m_plan.run->policy.profile(); }
    std::optional<Obstacle> obstacle(TimePoint now) const;
    bool allowsSideWork() const;
    void wakeHosts();
    void cancelRendering();
    void findDesk();
    void revokeLeases();

    LoadPlan m_plan;
    NetworkServices &m_services;
    HttpSession m_session;
    FileLoads m_files{m_services};
    LeaseDesk *m_desk = nullptr;
    std::string m_profileForWorkers;
    StringMap<std::string> m_leasedCookies;
    /// Null until a page is rendered.
    std::unique_ptr<PageRunner> m_runner;
    std::set<Lane *> m_awaitingBrowser;
    const std::shared_ptr<void> m_lifetime = std::make_shared<char>();

    bool m_paused = false;
    int64_t m_transfers = 0;
    int m_probeCount = 0;
    TimePoint m_nextPageDue;
    NetworkWatch m_networkWatch;

    /// Tasks that need no request still wait their turn here, so that Pause and the page limit hold for them.
    std::deque<Task> m_local;
    std::multimap<Lane::Rank, Lane *> m_ready;
    std::set<std::pair<TimePoint, Lane *>> m_sleeping;
    /// Last, because a lane that goes wakes the others.
    StringMap<std::unique_ptr<Lane>> m_lanes;
};

} // namespace cw
