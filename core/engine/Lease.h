#pragma once

#include "engine/Digest.h"
#include "fetch/Redis.h"

namespace cw {

/// What coordinators and workers agree on. Messages are for one version of the program, so the keys name it.
namespace leasing {

inline const std::string keyPrefix = "crawlwright:" CRAWLWRIGHT_VERSION ":";
/// One stream for all workspaces, which the workers read as one consumer group.
inline const std::string stream = keyPrefix + "leases";
inline const std::string group = "workers";
inline const Redis::Command createGroup{"XGROUP", "CREATE", stream, group, "0", "MKSTREAM"};

inline std::string answersOf(const std::string &office)
{
    return keyPrefix + "answers:" + office;
}

/// It holds the word of the coordinator's process and the permits that are valid, and expires with that process.
inline std::string permitsOf(const std::string &office)
{
    return keyPrefix + "permits:" + office;
}

/// From its issue to its deadline.
inline constexpr Seconds term(6);
inline constexpr Milliseconds heartbeat(500);
/// A worker that has not reached Redis for this long drops its transfers.
inline constexpr Seconds workerPatience(2);
/// One that has been silent for this long is taken for dead.
inline constexpr Seconds silence(4);

/// From the reply to TIME. Deadlines are on this clock, so the machines' own need not agree.
Milliseconds timeOf(const RedisReply &reply);

} // namespace leasing

/// Some pages of one host, which one worker may load at the host's pace.
struct Lease {
    /// Unique among all processes.
    std::string id;
    std::string office;
    /// Its worker drops the transfers when the office's permits lack `process`, and starts none when they lack
    /// `permit`.
    std::string process;
    std::string permit;
    /// No request starts later. On Redis's clock.
    Milliseconds deadline{0};
    /// As JSON, without start points and logins.
    std::string profile;
    /// What the host has set so far, as in HttpSession.
    std::string cookies;
    IpAddress address;
    Pace pace;
    std::optional<Clock::duration> meanResponseTime;
    std::vector<Task> tasks;

    std::string encode() const;
    static std::optional<Lease> decode(std::string_view bytes);
};

/// One page of a lease, or its end.
struct LeaseAnswer {
    std::string lease;
    std::string worker;
    /// The index of the task; -1 for the end.
    int64_t task = -1;
    LoadResult result;
    /// With the end: for the host's next lease.
    std::string cookies;

    std::string encode() const;
    static LeaseAnswer decode(std::string bytes);
};

std::string profileForWorkers(Profile profile);
/// For LoadResult::digested.
std::string encodeFindings(const Findings &findings);
void decodeFindings(std::string bytes, Findings &findings);

} // namespace cw
