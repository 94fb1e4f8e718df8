#pragma once

#include "base/Mailbox.h"
#include "base/WorkerPool.h"
#include "engine/LeaseDesk.h"
#include "engine/Politeness.h"
#include "engine/Task.h"
#include "fetch/HttpClient.h"
#include "fetch/NetworkSetup.h"
#include "store/OriginFacts.h"

namespace cw {

/// What the network thread tells the rest of the engine. These run on the network thread.
struct NetworkEvents {
    std::function<void(Report)> report;
    std::function<void(CrawlId, AddressGrants)> grantsChanged;
    std::function<void(std::string site, WallTime until)> siteAskedForWait;
    std::function<void(std::string origin, OriginFacts)> originWasRead;
    /// No more reports come until the thread has waited for the network.
    std::function<void()> roundEnded = [] {};
};

/// What all crawls share on the network thread.
struct NetworkServices {
    NetworkServices(NetworkSetup networkSetup, NetworkEvents networkEvents, ByteBudget &budget)
        : setup(std::move(networkSetup)), events(std::move(networkEvents)), client(budget), resolver(setup.lookUp)
    {
    }

    /// Runs the work on the network thread. Thread-safe.
    void post(Mailbox::Work work)
    {
        if (mailbox.post(std::move(work)))
            client.wake();
    }

    const NetworkSetup setup;
    const NetworkEvents events;
    Mailbox mailbox;
    HttpClient client;
    Resolver resolver;
    StringMap<HostGate> hostGates;
    AddressGates addressGates;
    /// Their threads post here, so they come after the mailbox.
    std::map<RedisAddress, LeaseDesk> desks;
    /// Null until a crawl reads files. Last, because its threads post here.
    std::unique_ptr<WorkerPool> fileThreads;
};

} // namespace cw
