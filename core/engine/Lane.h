#pragma once

#include "engine/NetworkServices.h"
#include "engine/PageRunner.h"
#include "engine/Route.h"

#include <map>

namespace cw {

class CrawlLoader;

/// Loads one crawl's tasks for one origin: finds the route, reads robots.txt, keeps the host's pace, and retries.
/// Lives on the network thread. Lane.cpp decides what to send, LaneResponses.cpp what an answer means, and
/// LaneFailures.cpp what none does. LaneRendering.cpp serves the browser, LaneLeasing.cpp the workers, and
/// LaneSteering.cpp the user.
class Lane final : public GateUser
{
public:
    Lane(CrawlLoader &loader, const Url &url);
    ~Lane();
    Lane(const Lane &) = delete;
    Lane &operator=(const Lane &) = delete;

    /// What a page in the browser waits for. It goes before the tasks, under the same rules.
    struct Resource {
        ScriptRequest request;
        /// Asked when its turn comes: whether it needs no request after all.
        std::function<bool()> isSettled;
        LoadCompletion done;
    };

    void add(Task task);
    void add(Resource resource);
    /// Starts one request and returns nothing, or says why it cannot.
    std::optional<Obstacle> advance(TimePoint now);

    /// Gives up the tasks that have not begun. Those in flight will not be tried again here.
    void recall(std::vector<UrlId> &recalled);
    /// Gives a held origin a fresh start.
    void release();
    void forgetRoute() { m_route.reset(); }
    void forgetRobots();
    /// Adds what it knows to its host's row. `forAll` is what keeps the whole crawl waiting.
    void describe(HostStatus &host, const std::optional<Obstacle> &forAll, TimePoint now) const;

    std::string_view site() const;
    /// Lanes that are ready go in this order.
    enum class Rank { Urgent, InTurn, Waiting };
    Rank rank() const;
    /// Whether its next request is not for a page, so that the limits on pages do not bind it.
    bool hasSideWork() const { return !m_errands.empty() || !m_resources.empty(); }
    bool hasWork() const { return !m_tasks.empty() || !m_retries.empty() || hasSideWork(); }

    std::optional<Pace> wantedPace() const override;
    void wake() override;

    /// The loader's own notes on the lane.
    struct Schedule {
        bool isReady = false;
        std::multimap<Rank, Lane *>::iterator place;
        Obstacle obstacle;
    } schedule;

private:
    /// A request for a robots.txt. After a redirect it runs in the target's lane, under that host's rules.
    struct Errand {
        Url url;
        Lane *owner;
        int redirects = 0;
        /// Any answer will do, and changes no rule.
        bool isSignOfLife = false;
    };

    /// A task in flight, and what held when it began.
    struct Attempt {
        Task task;
        RunPointer run;
        int recalls;
    };

    const Policy &policy() const;
    std::optional<Obstacle> findObstacle(TimePoint now);
    std::optional<Obstacle> prepareTask(TimePoint now);
    void findRoute();
    void useLookup(const Lookup &lookup);
    bool start(LoadJob job, LoadCompletion done);
    bool startErrand();
    bool startTask();
    Pace pace() const;
    void refuse(Task task, Verdict verdict);
    void returnFiltered(const Verdict &verdict);
    Milliseconds crawlDelay() const { return m_robots ? m_robots->crawlDelay() : Milliseconds(); }
    void returnHeld(const Verdict &verdict);

    bool isHostFailure(const LoadResult &result);
    void noteAnswer(const LoadResult &result);
    void countFailure(Verdict verdict, bool isSilence = false);
    std::optional<Obstacle> awaitNetwork();
    void askForSignOfLife();
    void hold(Verdict verdict);

    void slowDown(const LoadResult &result, int attempts);
    void finishErrand(const Errand &errand, LoadResult &&result);
    void finishTask(Attempt attempt, LoadResult &&result);
    bool isShutOut(Attempt &attempt, const LoadResult &result);
    void report(Attempt attempt, LoadResult &&result);
    void putBack(Attempt attempt, std::optional<TimePoint> due = {});
    void useRobots(std::string file);

    void render(Attempt attempt, LoadResult &&page);
    void finishRendering(Attempt attempt, PageRunner::Rendering rendering);
    bool startResource();

    bool goesToWorkers() const;
    Obstacle awaitDesk();
    std::optional<Obstacle> lend(TimePoint now);
    size_t leaseSize(const Pace &pace) const;

    CrawlLoader &m_loader;
    NetworkServices &m_services;
    const Url m_robotsUrl;
    HostGate &m_gate;

    std::deque<Task> m_tasks;
    std::multimap<TimePoint, Task> m_retries;
    std::vector<Errand> m_errands;
    std::deque<Resource> m_resources;
    int m_inFlight = 0;
    int m_rendering = 0;
    int m_recalls = 0;
    int64_t m_pagesLeftInTurn = 0;

    std::optional<Route> m_route;
    bool m_isLookingUp = false;

    std::shared_ptr<const RobotsRules> m_robots; ///< Null until it is read.
    TimePoint m_robotsExpiry;
    bool m_awaitsRobots = false;
    bool m_robotsAreUnused = false;

    int m_failures = 0;             ///< Of the host, in a row.
    int m_refusals = 0;             ///< Pages turned away or left unanswered, in a row.
    int m_refusedLogins = 0;        ///< In a row.
    std::optional<Verdict> m_fault; ///< The latest, until a request succeeds.
    TimePoint m_lastFailure;
    TimePoint m_backOffEnd;
    /// Another host answered between the last failure and the present try.
    bool m_networkWasUp = false;
    bool m_awaitsNetwork = false;
    bool m_asksForSignOfLife = false;
    /// Once set, every task goes straight back with this verdict.
    std::optional<Verdict> m_hold;
};

} // namespace cw
