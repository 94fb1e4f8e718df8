#pragma once

#include "base/Mailbox.h"
#include "engine/HostStatus.h"
#include "engine/Lease.h"
#include "net/secrets/MessageCipher.h"

#include <thread>

namespace cw {

/// A coordinator's traffic with Redis, on a thread of its own. Its functions may be called from any thread.
class LeaseLink
{
public:
    /// What Redis knows, twice a second.
    struct Roster {
        /// If set, the rest is empty.
        QString fault;
        /// Redis's clock, less Clock.
        Milliseconds clockOffset{0};
        std::vector<WorkerStatus> workers;
        /// The leases that a living worker holds.
        std::vector<std::string> leases;
        /// Another process has just served the workspace, and its leases may still be running.
        bool followsAnother = false;
    };

    /// These run on the link's thread.
    struct Events {
        std::function<void(std::vector<LeaseAnswer>)> answered;
        std::function<void(Roster)> polled;
    };

    LeaseLink(RedisAddress address, std::string office, std::string process, Events events);
    ~LeaseLink();

    void setPermits(std::string permits);
    /// It is sent once at most: after a fault, it runs out like a lease that no worker has taken.
    void issue(std::string id, std::string encoded);
    void forget(std::string id);

private:
    void work(const std::stop_token &stop);
    Status exchange();
    Result<Roster> poll();

    const std::string m_office;
    const std::string m_process;
    const Events m_events;
    Mailbox m_mailbox;

    // The thread's own.
    const MessageCipher m_cipher;
    Redis m_redis;
    std::string m_permits;
    bool m_permitsAreSent = false;
    std::vector<std::pair<std::string, std::string>> m_unsent;
    std::vector<Redis::Command> m_cleanUp;
    /// The entry in the stream, by the id of its lease.
    StringMap<std::string> m_entries;
    bool m_hasMoreAnswers = false;
    std::jthread m_thread;
};

} // namespace cw
