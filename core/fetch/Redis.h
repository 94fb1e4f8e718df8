#pragma once

#include "base/Result.h"

#include <memory>
#include <string>
#include <tuple>
#include <vector>

struct redisContext;

namespace cw {

struct RedisAddress {
    std::string host;
    int port = 6379;
    int database = 0;
    std::string user;
    std::string password;

    /// redis://[USER][:PASSWORD@]HOST[:PORT][/DATABASE]
    static Result<RedisAddress> parse(const QString &url);
    /// Without the password.
    QString toUrl() const;
    bool isOnThisMachine() const;

    bool operator==(const RedisAddress &) const = default;
    bool operator<(const RedisAddress &other) const
    {
        return std::tie(host, port, database, user, password) <
               std::tie(other.host, other.port, other.database, other.user, other.password);
    }
};

/// Holds the password if the address does not.
inline constexpr const char *redisPasswordVariable = "CRAWLWRIGHT_REDIS_PASSWORD";

/// Returns the secret of the messages that cross Redis: CRAWLWRIGHT_REDIS_KEY, or else the password.
inline std::string getMessageSecret(const RedisAddress &address)
{
    const QByteArray key = qgetenv("CRAWLWRIGHT_REDIS_KEY");
    return key.isEmpty() ? address.password : key.toStdString();
}

struct RedisReply {
    std::string text;
    int64_t number = 0;
    std::vector<RedisReply> items;

    /// An empty reply if there is no such item.
    const RedisReply &operator[](size_t index) const;
};

/// A blocking connection to Redis or Valkey, for one thread. It connects when it is needed.
class Redis
{
public:
    using Command = std::vector<std::string>;

    /// `preparation` runs on each new connection, and may fail.
    Redis(RedisAddress address, Command preparation);

    /// In one round trip. If any fails, the next call begins with a new connection.
    Result<std::vector<RedisReply>> run(const std::vector<Command> &commands);

private:
    struct Closer {
        void operator()(redisContext *context) const;
    };

    Status connect();
    Result<std::vector<RedisReply>> exchange(const std::vector<Command> &commands);

    const RedisAddress m_address;
    const Command m_preparation;
    std::unique_ptr<redisContext, Closer> m_context;
};

} // namespace cw
