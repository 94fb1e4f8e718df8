#pragma once

#include "engine/CrawlLoader.h"

#include <list>
#include <thread>

namespace cw {

/// The thread that sends all requests. Its functions may be called from any thread, and act in the order called.
class NetworkThread
{
public:
    NetworkThread(NetworkSetup setup, NetworkEvents events, ByteBudget &budget);
    ~NetworkThread() { stop(); }

    void open(LoadPlan plan);
    /// Runs the action on the network thread, if the crawl is open there.
    void withLoader(CrawlId crawl, std::function<void(CrawlLoader &)> action);
    void add(CrawlId crawl, std::vector<Task> tasks);
    /// Takes back the tasks that have not begun, and waits until it has them.
    std::vector<UrlId> recall(CrawlId crawl);
    /// Pauses the crawl with this handle, or with none every crawl. Transfers in flight go on.
    void halt(const QString &handle);
    /// Abandons the crawl's transfers and tasks.
    void close(CrawlId crawl);

    void clearRetryAfter(std::string site);
    void obeyRetryAfter(StringMap<WallTime> siteWaits);
    void post(Mailbox::Work work) { m_services.post(std::move(work)); }

    void wake() { m_services.client.wake(); }
    void stop();

private:
    void work();
    void startDueRequests();

    NetworkServices m_services;
    std::list<CrawlLoader> m_loaders;
    bool m_isStopping = false;
    std::thread m_thread;
};

} // namespace cw
