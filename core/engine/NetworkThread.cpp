#include "engine/NetworkThread.h"

#include "base/ThreadPriority.h"

#include <future>

namespace cw {

namespace {
// Responses and commands must not wait while a thousand connections are opened.
constexpr int mostStartsInARow = 4;
} // namespace

NetworkThread::NetworkThread(NetworkSetup setup, NetworkEvents events, ByteBudget &budget)
    : m_services(std::move(setup), std::move(events), budget), m_thread(&NetworkThread::work, this)
{
}

void NetworkThread::stop()
{
    if (!m_thread.joinable())
        return;
    post([this] { m_isStopping = true; });
    m_thread.join();
}

void NetworkThread::work()
{
    lowerThreadPriority(ThreadPriority::Network);
    while (!m_isStopping) {
        startDueRequests();
        TimePoint deadline = TimePoint::max();
        for (const CrawlLoader &loader : m_loaders)
            deadline = std::min(deadline, loader.nextDue());
        m_services.events.roundEnded();
        m_services.client.poll(deadline);
        for (Mailbox::Work &posted : m_services.mailbox.takeAll())
            posted();
    }
    m_loaders.clear();
}

void NetworkThread::startDueRequests()
{
    // A crawl that has started a request goes to the back, so that crawls of one host take turns.
    const TimePoint now = Clock::now();
    int started = 0;
    for (auto loader = m_loaders.begin(); loader != m_loaders.end() && started < mostStartsInARow;) {
        if (loader->startOne(now)) {
            ++started;
            m_loaders.splice(m_loaders.end(), m_loaders, loader);
            loader = m_loaders.begin();
        } else {
            ++loader;
        }
    }
}

void NetworkThread::withLoader(CrawlId crawl, std::function<void(CrawlLoader &)> action)
{
    post([this, crawl, action = std::move(action)] {
        for (CrawlLoader &loader : m_loaders) {
            if (loader.run()->crawl == crawl)
                action(loader);
        }
    });
}

void NetworkThread::open(LoadPlan plan)
{
    post([this, plan = std::move(plan)] { m_loaders.emplace_back(plan, m_services); });
}

void NetworkThread::add(CrawlId crawl, std::vector<Task> tasks)
{
    withLoader(crawl, [tasks = std::move(tasks)](CrawlLoader &loader) mutable { loader.add(std::move(tasks)); });
}

std::vector<UrlId> NetworkThread::recall(CrawlId crawl)
{
    std::vector<UrlId> recalled;
    std::promise<void> promise;
    const std::future<void> done = promise.get_future();
    withLoader(crawl, [&recalled](CrawlLoader &loader) { recalled = loader.recall(); });
    post([promise = std::move(promise)]() mutable { promise.set_value(); });
    done.wait();
    return recalled;
}

void NetworkThread::halt(const QString &handle)
{
    post([this, handle] {
        for (CrawlLoader &loader : m_loaders) {
            if (handle.isEmpty() || loader.handle() == handle)
                loader.setPaused(true);
        }
    });
}

void NetworkThread::close(CrawlId crawl)
{
    post([this, crawl] {
        m_loaders.remove_if([crawl](const CrawlLoader &loader) { return loader.run()->crawl == crawl; });
        if (m_loaders.empty())
            m_services.client.closeConnections();
    });
}

void NetworkThread::clearRetryAfter(std::string site)
{
    post([this, site = std::move(site)] { m_services.hostGates[site].clearRetryAfter(); });
}

void NetworkThread::obeyRetryAfter(StringMap<WallTime> siteWaits)
{
    post([this, siteWaits = std::move(siteWaits)] {
        for (const auto &[site, until] : siteWaits) {
            // A longer wait was stored while the clock was ahead, or by release 0.1.0.
            if (const Milliseconds wait = until - wallNow(); wait <= maxRetryAfter)
                m_services.hostGates[site].obeyRetryAfter(Clock::now() + wait);
        }
    });
}

} // namespace cw
