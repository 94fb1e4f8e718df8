#include "fetch/Redis.h"

#include "base/Handle.h"
#include "base/Tr.h"
#include "url/IpAddress.h"

#include <QUrl>

#include <csignal>
#include <hiredis.h>

namespace cw {

namespace {

constexpr timeval patience{1, 0};

RedisReply convert(const redisReply &reply)
{
    RedisReply converted{reply.str ? std::string(reply.str, reply.len) : "", reply.integer};
    for (size_t index = 0; index < reply.elements; ++index)
        converted.items.push_back(convert(*reply.element[index]));
    return converted;
}

/// hiredis writes to its socket without asking for that signal to be left out.
void blockBrokenPipes()
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &set, nullptr);
}

} // namespace

Result<RedisAddress> RedisAddress::parse(const QString &url)
{
    const QUrl parsed(url.contains("://") ? url.trimmed() : "redis://" + url.trimmed(), QUrl::StrictMode);
    if (parsed.scheme() == "rediss" || parsed.scheme() == "valkeys")
        return Error::badInput(Tr::tr("Redis cannot be reached over TLS. Use a private network or a tunnel."));
    bool isNumber = true;
    const int database = parsed.path().size() > 1 ? parsed.path().mid(1).toUShort(&isNumber) : 0;
    if ((parsed.scheme() != "redis" && parsed.scheme() != "valkey") || parsed.host().isEmpty() || !isNumber)
        return Error::badInput(Tr::tr("That is not a Redis address such as redis://10.0.0.5:6379."));
    return RedisAddress{parsed.host().toStdString(), parsed.port(RedisAddress().port), database,
                        parsed.userName().toStdString(), parsed.password().toStdString()};
}

QString RedisAddress::toUrl() const
{
    QUrl url;
    url.setScheme("redis");
    url.setUserName(user.empty() ? QString() : toQString(user));
    url.setHost(toQString(host));
    url.setPort(port);
    url.setPath(database == 0 ? QString() : '/' + QString::number(database));
    return url.toString();
}

bool RedisAddress::isOnThisMachine() const
{
    const auto address = IpAddress::parse(host);
    return host == "localhost" || (address && address->classify() == AddressClass::Loopback);
}

const RedisReply &RedisReply::operator[](size_t index) const
{
    static const RedisReply none;
    return index < items.size() ? items[index] : none;
}

Redis::Redis(RedisAddress address, Command preparation)
    : m_address(std::move(address)), m_preparation(std::move(preparation))
{
}

void Redis::Closer::operator()(redisContext *context) const
{
    redisFree(context);
}

Status Redis::connect()
{
    blockBrokenPipes();
    m_context.reset(redisConnectWithTimeout(m_address.host.c_str(), m_address.port, patience));
    if (!m_context || m_context->err || redisSetTimeout(m_context.get(), patience) != REDIS_OK)
        return Error{m_context ? QString::fromUtf8(m_context->errstr) : Tr::tr("out of memory")};
    std::vector<Command> greeting;
    if (!m_address.password.empty())
        greeting.push_back({"AUTH", m_address.user.empty() ? "default" : m_address.user, m_address.password});
    greeting.push_back({"SELECT", std::to_string(m_address.database)});
    if (const auto replies = exchange(greeting); !replies)
        return replies.error();
    std::ignore = exchange({m_preparation});
    return {};
}

Result<std::vector<RedisReply>> Redis::exchange(const std::vector<Command> &commands)
{
    for (const Command &command : commands) {
        std::vector<const char *> words;
        std::vector<size_t> sizes;
        for (const std::string &word : command) {
            words.push_back(word.data());
            sizes.push_back(word.size());
        }
        redisAppendCommandArgv(m_context.get(), int(words.size()), words.data(), sizes.data());
    }
    std::vector<RedisReply> replies;
    while (replies.size() < commands.size()) {
        Handle<redisReply, freeReplyObject> reply;
        if (redisGetReply(m_context.get(), std::out_ptr(reply)) != REDIS_OK)
            return Error{m_context->err == REDIS_ERR_IO && errno == EAGAIN ? Tr::tr("no answer in time")
                                                                           : QString::fromUtf8(m_context->errstr)};
        replies.push_back(convert(*reply));
        if (reply->type == REDIS_REPLY_ERROR)
            return Error{toQString(replies.back().text)};
    }
    return replies;
}

Result<std::vector<RedisReply>> Redis::run(const std::vector<Command> &commands)
{
    const Status connected = m_context ? Status() : connect();
    Result<std::vector<RedisReply>> replies = connected ? exchange(commands) : connected.error();
    if (replies)
        return replies;
    m_context.reset();
    return Error{Tr::tr("Redis at %1: %2").arg(m_address.toUrl(), replies.error().message)};
}

} // namespace cw
