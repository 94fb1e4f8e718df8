#pragma once

#include "base/WorkerPool.h"
#include "engine/Lease.h"
#include "engine/Politeness.h"
#include "fetch/HttpClient.h"
#include "fetch/NetworkSetup.h"

#include <list>

namespace cw {

/// Loads and digests the pages of a worker's leases, each at its host's pace. For one thread.
class LeaseRunner
{
public:
    struct Answer {
        std::string office;
        std::string encoded;
        /// Set for the end of a lease: its entry in the stream.
        std::string entry;
    };

    LeaseRunner(std::string name, int connections, NetworkSetup setup, std::function<void(const QString &)> tell);
    ~LeaseRunner();

    /// It starts nothing until applyPermits() has found its permit.
    void add(std::string entry, Lease lease, TimePoint deadline);
    void applyPermits(const std::string &office, std::string_view permits);
    /// Starts no more requests for the present leases.
    void handBack();
    /// Likewise, and drops their transfers.
    void abandon();

    /// Returns at the deadline, or when an answer may be ready.
    void work(TimePoint deadline);
    std::vector<Answer> takeAnswers() { return std::exchange(m_answers, {}); }

    /// How many more leases it can run.
    int room() const;
    std::vector<std::string> entries() const;
    StringSet offices() const;

private:
    struct Job final : GateUser {
        Job(std::string streamEntry, Lease given, TimePoint end, RunPointer rules, const std::string &caFile);
        std::optional<Pace> wantedPace() const override { return lease.pace; }
        void wake() override {}

        const std::string entry;
        const Lease lease;
        const TimePoint deadline;
        /// Null if its profile cannot be read.
        const RunPointer run;
        HttpSession session;
        HostGate gate;
        size_t next = 0;
        /// Loading or being digested.
        int unanswered = 0;
        bool isPermitted = false;
        bool isOver = false;
    };

    RunPointer runFor(const std::string &profile);
    /// Returns when it may next start a request.
    TimePoint advance(Job &job);
    void digestLater(Job &job, size_t task, LoadResult &&result);

    const std::string m_name;
    const int m_connections;
    const NetworkSetup m_setup;
    const std::function<void(const QString &)> m_tell;
    int m_transfers = 0;
    ByteBudget m_budget{int64_t(96) << 20, [] {}};
    /// By profile.
    StringMap<RunPointer> m_runs;
    HttpClient m_client{m_budget};
    std::list<Job> m_jobs;
    std::vector<Answer> m_answers;
    Mailbox m_digested;
    /// Some of its threads may wait for the document helper.
    WorkerPool m_pool{std::thread::hardware_concurrency() + 2};
};

} // namespace cw
