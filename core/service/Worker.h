#pragma once

#include "net/secrets/MessageCipher.h"
#include "service/LeaseRunner.h"

namespace cw {

/// Takes leases from Redis, and returns what their pages gave. It keeps nothing.
class Worker
{
public:
    /// `tell` gets sentences for the operator.
    Worker(RedisAddress address, int connections, NetworkSetup setup, const std::function<void(const QString &)> &tell);

    /// Returns after `isStopping` has turned true and its transfers have ended; or with an error, if it cannot reach
    /// Redis at the start.
    Status run(const std::function<bool()> &isStopping);

private:
    Status exchange(bool takesMore);
    void takeLeases(const RedisReply &entries, TimePoint askedAt, Milliseconds redisTime);

    const std::string m_name;
    const std::function<void(const QString &)> m_tell;
    bool m_hasReportedBadLease = false;
    const MessageCipher m_cipher;
    Redis m_redis;
    LeaseRunner m_runner;
    /// They stay here until Redis has them.
    std::vector<Redis::Command> m_unsent;
    TimePoint m_nextHeartbeat;
};

} // namespace cw
