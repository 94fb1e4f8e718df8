#pragma once

#include "engine/Launcher.h"
#include "engine/LiveStatus.h"
#include "store/Checkpointer.h"
#include "store/Workspace.h"

namespace cw {

/// Carries out requests and records findings, in batches that commit at least once a second. It owns the workspace's
/// one writing connection and lives on the writer thread. Only its constructor throws.
class Coordinator
{
public:
    /// `onChange` is called when a crawl has changed its state.
    Coordinator(Workspace workspace, NetworkThread &network, const NetworkSetup &setup, std::function<void()> onChange);

    void answer(const Request &request, const ReplyHandler &reply);
    void take(const Findings &findings);
    /// Runs a write as part of the present batch.
    void write(const std::function<void(Database &)> &change);

    /// Feeds the network, ends the crawls that are done, and commits if that is due.
    void keepUp();
    /// When keepUp() is next needed, short of new work.
    TimePoint nextDue() const;

    /// Stops sending, and leaves the crawls stored as running: that marks them as interrupted.
    void windDown();
    bool isLoading() const;
    void commitNow();

private:
    /// The crawls that the request concerned.
    Result<QStringList> carryOut(const Request &request);
    Status carryOut(const Request &request, const CrawlRecord &crawl);
    void decide(CrawlRecord crawl, Command command);
    Status erase(const Deletion &deletion);
    bool hasRoomToCompactIndex();
    void collectGarbage();
    void pauseIfDiskIsNearlyFull();
    Status describe(const QString &handle, const std::optional<HostQuery> &query, LiveStatus &answer);

    TimePoint getCommitDeadline() const;
    void begin();
    void saveCounts();
    void commit();
    /// Runs the work. If the store fails, takes back the batch, stops every crawl and returns the error.
    Status guarded(const std::function<void()> &work);

    const Workspace m_workspace;
    NetworkThread &m_network;
    const NetworkSetup &m_setup;
    const std::function<void()> m_onChange;
    Database m_database;
    DocumentIndex m_documents;
    Checkpointer m_checkpointer{m_database, m_workspace.databaseFile()};
    OpenCrawls m_crawls{m_workspace, m_database, m_documents, m_network, m_setup};
    Launcher m_launcher{m_database, m_documents, m_crawls};
    /// Crawls that stopped because the store failed, which the store may be unable to say. By handle.
    std::map<QString, Wording> m_faults;
    std::optional<TimePoint> m_batchStart;
    int m_batchSize = 0;
    Clock::duration m_lastCommitTime{};
};

} // namespace cw
