#include "engine/LeaseLink.h"

#include "base/Tr.h"

namespace cw {

namespace {

using namespace leasing;

// Blocking reads would keep new leases waiting, and Redis ends them no sooner than its own timer does.
constexpr Milliseconds busyInterval(5);
constexpr size_t answersPerTrip = 500;
constexpr Seconds permitLifetime(3);
constexpr Seconds consumerLifetime(60);

const RedisReply &fieldOf(const RedisReply &pairs, std::string_view name)
{
    const auto found = std::ranges::find(pairs.items, name, &RedisReply::text);
    return pairs[size_t(found - pairs.items.begin()) + 1];
}

} // namespace

LeaseLink::LeaseLink(RedisAddress address, std::string office, std::string process, Events events)
    : m_office(std::move(office)), m_process(std::move(process)), m_events(std::move(events)),
      m_cipher(getMessageSecret(address)), m_redis(std::move(address), createGroup),
      m_thread([this](const std::stop_token &stop) { work(stop); })
{
}

LeaseLink::~LeaseLink()
{
    m_thread.request_stop();
    m_mailbox.post([] {});
}

void LeaseLink::setPermits(std::string permits)
{
    m_mailbox.post([this, permits = std::move(permits)] {
        m_permits = permits;
        m_permitsAreSent = false;
    });
}

void LeaseLink::issue(std::string id, std::string encoded)
{
    m_mailbox.post([this, lease = std::pair(std::move(id), std::move(encoded))] { m_unsent.push_back(lease); });
}

void LeaseLink::forget(std::string id)
{
    m_mailbox.post([this, id = std::move(id)] {
        if (const auto entry = m_entries.extract(id))
            m_cleanUp.insert(m_cleanUp.end(),
                             {{"XACK", stream, group, entry.mapped()}, {"XDEL", stream, entry.mapped()}});
    });
}

void LeaseLink::work(const std::stop_token &stop)
{
    TimePoint nextPoll;
    bool isDown = false;
    while (!stop.stop_requested()) {
        const TimePoint wakeUp =
            isDown || m_entries.empty() ? nextPoll : Clock::now() + (m_hasMoreAnswers ? Milliseconds(0) : busyInterval);
        for (Mailbox::Work &posted : m_mailbox.takeAll(wakeUp))
            posted();
        std::optional<Result<Roster>> roster;
        if (Clock::now() >= nextPoll) {
            nextPoll = Clock::now() + heartbeat;
            roster = poll();
            isDown = !*roster;
        }
        if (const Status exchanged = isDown ? Status() : exchange(); !exchanged) {
            roster = exchanged.error();
            isDown = true;
        }
        m_unsent.clear();
        if (roster)
            m_events.polled(*roster ? std::move(**roster) : Roster{roster->error().message});
    }
}

Status LeaseLink::exchange()
{
    // The permits go first, so that no worker sees a lease before its permit.
    std::vector<Redis::Command> commands = std::exchange(m_cleanUp, {});
    if (!std::exchange(m_permitsAreSent, true))
        commands.push_back(
            {"SET", permitsOf(m_office), m_process + ' ' + m_permits, "EX", std::to_string(permitLifetime.count())});
    const size_t firstLease = commands.size();
    for (auto &[id, encoded] : m_unsent)
        commands.push_back({"XADD", stream, "*", "lease", m_cipher.encrypt(std::move(encoded))});
    commands.push_back({"XRANGE", answersOf(m_office), "-", "+", "COUNT", std::to_string(answersPerTrip)});
    Result<std::vector<RedisReply>> replies = m_redis.run(commands);
    if (!replies)
        return replies.error();
    for (size_t index = 0; index < m_unsent.size(); ++index)
        m_entries[m_unsent[index].first] = (*replies)[firstLease + index].text;

    std::vector<LeaseAnswer> answers;
    Redis::Command deletion{"XDEL", answersOf(m_office)};
    for (const RedisReply &entry : replies->back().items) {
        deletion.push_back(entry[0].text);
        if (std::optional<std::string> answer = m_cipher.decrypt(entry[1][1].text))
            answers.push_back(LeaseAnswer::decode(std::move(*answer)));
    }
    m_hasMoreAnswers = replies->back().items.size() == answersPerTrip;
    if (!replies->back().items.empty()) {
        m_cleanUp.push_back(std::move(deletion));
        m_events.answered(std::move(answers));
    }
    return {};
}

Result<LeaseLink::Roster> LeaseLink::poll()
{
    const auto replies = m_redis.run({{"TIME"},
                                      {"GET", permitsOf(m_office)},
                                      {"XINFO", "CONSUMERS", stream, group},
                                      {"XPENDING", stream, group, "-", "+", "1000000"}});
    if (!replies)
        return replies.error();
    m_permitsAreSent = false;
    const std::string &permits = (*replies)[1].text;
    Roster roster{.clockOffset =
                      timeOf((*replies)[0]) - std::chrono::ceil<Milliseconds>(Clock::now().time_since_epoch()),
                  .followsAnother = !permits.empty() && !permits.starts_with(m_process)};
    for (const RedisReply &consumer : (*replies)[2].items) {
        // A consumer is named for its machine, its process and the number of its connections.
        const std::string &name = fieldOf(consumer, "name").text;
        if (const Milliseconds idle(fieldOf(consumer, "idle").number); idle < silence)
            roster.workers.push_back(
                {toQString(name), toQString(name).section('/', -1).toInt(), int(fieldOf(consumer, "pending").number)});
        else if (idle > consumerLifetime)
            m_cleanUp.push_back({"XGROUP", "DELCONSUMER", stream, group, name});
    }
    StringSet held;
    for (const RedisReply &pending : (*replies)[3].items) {
        if (const Milliseconds idle(pending[2].number); idle < silence)
            held.insert(pending[0].text);
        else if (idle > consumerLifetime / 2)
            m_cleanUp.insert(m_cleanUp.end(),
                             {{"XACK", stream, group, pending[0].text}, {"XDEL", stream, pending[0].text}});
    }
    for (const auto &[id, entry] : m_entries) {
        if (held.contains(entry))
            roster.leases.push_back(id);
    }
    return roster;
}

} // namespace cw
