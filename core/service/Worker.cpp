#include "service/Worker.h"

#include "base/Tr.h"

#include <QSysInfo>

namespace cw {

namespace {

using namespace leasing;

constexpr Milliseconds busyInterval(10);
constexpr Milliseconds idleInterval(50);
// Few at a time, so that the workers share what there is.
constexpr int mostLeasesPerTrip = 10;
// Answers that no coordinator fetches must not fill Redis.
constexpr const char *answerLifetime = "600";
constexpr const char *afterAllEntries = "18446744073709551615-0";

} // namespace

Worker::Worker(RedisAddress address, int connections, NetworkSetup setup,
               const std::function<void(const QString &)> &tell)
    : m_name(QString("%1:%2/%3")
                 .arg(QSysInfo::machineHostName())
                 .arg(QCoreApplication::applicationPid())
                 .arg(connections)
                 .toStdString()),
      m_tell(tell), m_cipher(getMessageSecret(address)), m_redis(std::move(address), createGroup),
      m_runner(m_name, connections, std::move(setup), tell)
{
}

Status Worker::run(const std::function<bool()> &isStopping)
{
    if (Status reached = exchange(false); !reached)
        return reached;
    m_tell(Tr::tr("The worker %1 is ready. Ctrl-C ends it.").arg(toQString(m_name)));
    QString fault;
    for (TimePoint lastContact = Clock::now();;) {
        const bool takesMore = !isStopping();
        // After a stall, the coordinator may have given the hosts to another worker.
        if (Clock::now() - lastContact > workerPatience)
            m_runner.abandon();
        else if (!takesMore)
            m_runner.handBack();
        const TimePoint askedAt = Clock::now();
        const Status exchanged = exchange(takesMore);
        if (std::exchange(fault, getErrorMessage(exchanged)) != getErrorMessage(exchanged))
            m_tell(exchanged ? Tr::tr("Redis is back.") : fault);
        // Redis may have come back empty, and then no longer knows whose leases these are.
        if (exchanged)
            lastContact = askedAt;
        else
            m_runner.abandon();
        const bool isIdle = m_runner.entries().empty();
        if (!takesMore && isIdle)
            break;
        const TimePoint nextTrip = Clock::now() + (!exchanged ? heartbeat : isIdle ? idleInterval : busyInterval);
        // A request starts only soon after its permit was seen.
        while (Clock::now() < nextTrip && (!exchanged || Clock::now() - lastContact <= workerPatience))
            m_runner.work(nextTrip);
    }
    std::ignore = m_redis.run({{"XGROUP", "DELCONSUMER", stream, group, m_name}});
    return {};
}

Status Worker::exchange(bool takesMore)
{
    StringSet answered;
    for (LeaseRunner::Answer &answer : m_runner.takeAnswers()) {
        m_unsent.push_back(
            {"XADD", answersOf(answer.office), "*", "answer", m_cipher.encrypt(std::move(answer.encoded))});
        if (answered.insert(answer.office).second)
            m_unsent.push_back({"EXPIRE", answersOf(answer.office), answerLifetime});
        if (!answer.entry.empty())
            m_unsent.insert(m_unsent.end(), {{"XACK", stream, group, answer.entry}, {"XDEL", stream, answer.entry}});
    }
    std::vector<Redis::Command> commands = m_unsent;
    const TimePoint askedAt = Clock::now();
    if (askedAt >= m_nextHeartbeat) {
        m_nextHeartbeat = askedAt + heartbeat;
        // A read of its own history marks the consumer as alive, and a claim of its own entries those.
        commands.push_back({"XREADGROUP", "GROUP", group, m_name, "STREAMS", stream, afterAllEntries});
        if (Redis::Command claim = m_runner.entries(); !claim.empty()) {
            claim.insert(claim.begin(), {"XCLAIM", stream, group, m_name, "0"});
            commands.emplace_back(std::move(claim)).emplace_back("JUSTID");
        }
    }
    const size_t firstPermits = commands.size();
    const StringSet offices = m_runner.offices();
    for (const std::string &office : offices)
        commands.push_back({"GET", permitsOf(office)});
    const int wanted = takesMore ? std::min(m_runner.room(), mostLeasesPerTrip) : 0;
    commands.push_back({"TIME"});
    if (wanted > 0)
        commands.push_back(
            {"XREADGROUP", "GROUP", group, m_name, "COUNT", std::to_string(wanted), "STREAMS", stream, ">"});

    const Result<std::vector<RedisReply>> replies = m_redis.run(commands);
    if (!replies)
        return replies.error();
    m_unsent.clear();
    size_t index = firstPermits;
    for (const std::string &office : offices)
        m_runner.applyPermits(office, (*replies)[index++].text);
    const RedisReply &entries = replies->back()[0][1];
    if (wanted == 0 || entries.items.empty())
        return {};
    takeLeases(entries, askedAt, timeOf((*replies)[index]));
    // For their permits.
    return exchange(false);
}

void Worker::takeLeases(const RedisReply &entries, TimePoint askedAt, Milliseconds redisTime)
{
    for (const RedisReply &entry : entries.items) {
        if (std::optional<Lease> lease = m_cipher.decrypt(entry[1][1].text).and_then(Lease::decode)) {
            const TimePoint deadline = askedAt + (lease->deadline - redisTime);
            m_runner.add(entry[0].text, std::move(*lease), deadline);
        } else {
            if (!std::exchange(m_hasReportedBadLease, true))
                m_tell(Tr::tr("A lease cannot be read. The coordinator and its workers need the same "
                              "CRAWLWRIGHT_REDIS_KEY, or without one the same Redis password."));
            m_unsent.insert(m_unsent.end(), {{"XACK", stream, group, entry[0].text}, {"XDEL", stream, entry[0].text}});
        }
    }
}

} // namespace cw
