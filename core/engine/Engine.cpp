#include "engine/Engine.h"

#include "base/ThreadPriority.h"
#include "base/WorkerPool.h"
#include "engine/Coordinator.h"

#include <future>

namespace cw {

namespace {

// For bodies in flight and everything that waits between the stages. When it is spent, no request starts.
constexpr int64_t pipelineBytes = int64_t(96) << 20;
constexpr Seconds windDownTime(3);
constexpr Milliseconds windDownPoll(20);
constexpr Milliseconds upkeepInterval(1);

} // namespace

class Engine::Threads
{
public:
    explicit Threads(NetworkSetup setup) : m_setup(setup), m_network(std::move(setup), networkEvents(), m_budget) {}

    ~Threads()
    {
        postRequest([this] {
            m_coordinator->windDown();
            m_stopBy = Clock::now() + windDownTime;
        });
        m_writer.join();
        // Whatever is dropped here gives its lease back, which wakes the network: that object must outlive them all.
        m_network.stop();
        m_digests.clear();
        m_pool.stop();
        m_documentPool.stop();
        m_findings.close();
    }

    Status start(const Workspace &workspace, std::function<void()> onChange)
    {
        std::promise<Status> opened;
        std::future<Status> result = opened.get_future();
        m_writer = std::thread([this, workspace, onChange = std::move(onChange), opened = std::move(opened),
                                language = threadLanguage()]() mutable {
            try {
                const LanguageScope scope(language);
                m_coordinator = std::make_unique<Coordinator>(workspace, m_network, m_setup, std::move(onChange));
            } catch (const StoreError &error) {
                const LanguageScope scope(language);
                opened.set_value(workspace.unusable(error.message()));
                return;
            }
            opened.set_value(Status());
            write();
        });
        return result.get();
    }

    void submit(Request request, ReplyHandler reply)
    {
        // The writer may be in the middle of a commit, and requests must stop at once.
        const Command command = request.command;
        if (command == Command::PauseAll || command == Command::TerminateAll)
            m_network.halt({});
        else if ((command == Command::Pause || command == Command::Terminate) && !request.handle.isEmpty())
            m_network.halt(request.handle);
        postRequest(
            [this, request = std::move(request), reply = std::move(reply)] { m_coordinator->answer(request, reply); });
    }

private:
    /// Data in the pipeline, with its share of the budget.
    template <typename T>
    struct Leased {
        Leased(T leased, ByteBudget &budget, size_t bytes) : value(std::move(leased)), lease(budget)
        {
            // More than its size, or small pages would queue up for seconds, far beyond the processor's caches.
            constexpr size_t leastWeight = 16 << 10;
            constexpr size_t mostSurcharge = 128 << 10;
            lease.resize(std::max(bytes + std::min(2 * bytes, mostSurcharge), leastWeight));
        }

        T value;
        ByteBudget::Lease lease;
    };

    NetworkEvents networkEvents()
    {
        return {
            .report = [this](Report report) { digestLater(std::move(report)); },
            .grantsChanged =
                [this](CrawlId crawl, AddressGrants grants) {
                    writeLater([crawl, grants = std::move(grants)](Database &database) {
                        crawls::saveGrants(database, crawl, grants);
                    });
                },
            .siteAskedForWait =
                [this](std::string site, WallTime until) {
                    writeLater([site = std::move(site), until](Database &database) {
                        crawls::saveSiteWait(database, site, until);
                    });
                },
            .originWasRead =
                [this](std::string origin, OriginFacts facts) {
                    writeLater([origin = std::move(origin), facts = std::move(facts)](Database &database) {
                        saveOriginFacts(database, origin, facts);
                    });
                },
            .roundEnded = [this] { m_pool.postAll(std::exchange(m_digests, {})); },
        };
    }

    void digestLater(Report report)
    {
        const size_t bodySize =
            report.result.body.size() + report.result.digested.size() + report.task.copy.compressedBody.size();
        const bool isDocument = holdsDocument(report);
        Mailbox::Work work = [this, input = Leased<Report>(std::move(report), m_budget, bodySize)]() mutable {
            Findings findings = digest(std::move(input.value));
            const size_t size = findings.memoryHeld();
            m_findings.post([this, output = Leased<Findings>(std::move(findings), m_budget, size)] {
                m_coordinator->take(output.value);
            });
        };
        if (isDocument)
            m_documentPool.post(std::move(work));
        else
            m_digests.push_back(std::move(work));
    }

    void writeLater(std::function<void(Database &)> change)
    {
        m_findings.post([this, change = std::move(change)] { m_coordinator->write(change); });
    }

    /// Requests have a mailbox of their own, so that they overtake a backlog of findings.
    void postRequest(Mailbox::Work work)
    {
        m_requests.post(std::move(work));
        m_findings.post([] {});
    }

    void write()
    {
        lowerThreadPriority(ThreadPriority::Engine);
        while (!m_stopBy || (Clock::now() < *m_stopBy && m_coordinator->isLoading())) {
            auto batch = m_findings.takeAll(m_stopBy ? Clock::now() + windDownPoll : m_coordinator->nextDue());
            for (TimePoint due = Clock::now() + upkeepInterval; !batch.empty(); batch.pop_front()) {
                batch.front()();
                if (Clock::now() >= due) {
                    keepUp();
                    due = Clock::now() + upkeepInterval;
                }
            }
            keepUp();
        }
        m_coordinator->commitNow();
        m_coordinator.reset();
    }

    void keepUp()
    {
        for (Mailbox::Work &request : m_requests.takeAll())
            request();
        m_coordinator->keepUp();
    }

    const NetworkSetup m_setup;
    ByteBudget m_budget{pipelineBytes, [this] { m_network.wake(); }};
    Mailbox m_requests;
    Mailbox m_findings;
    WorkerPool m_pool{std::clamp(std::thread::hardware_concurrency(), 1U, 8U)};
    /// Its threads wait for helper processes, so a slow document holds up no page.
    WorkerPool m_documentPool{std::clamp(std::thread::hardware_concurrency(), 2U, 8U)};
    /// For the pool. The network thread gathers them, because waking a thread costs it much.
    std::vector<Mailbox::Work> m_digests;
    NetworkThread m_network;

    // The writer thread's own.
    std::unique_ptr<Coordinator> m_coordinator;
    std::optional<TimePoint> m_stopBy;
    std::thread m_writer;
};

Engine::Engine(std::unique_ptr<Threads> threads) : m_threads(std::move(threads)) {}

Engine::~Engine() = default;

Result<std::unique_ptr<Engine>> Engine::open(const Workspace &workspace, NetworkSetup setup,
                                             std::function<void()> onChange)
{
    Poller::makeRoomForSockets();
    auto threads = std::make_unique<Threads>(std::move(setup));
    if (const Status started = threads->start(workspace, std::move(onChange)); !started)
        return started.error();
    return std::unique_ptr<Engine>(new Engine(std::move(threads)));
}

void Engine::submit(Request request, ReplyHandler reply)
{
    m_threads->submit(std::move(request), std::move(reply));
}

} // namespace cw
