#pragma once

#include "store/Database.h"

#include <future>

namespace cw {

/// Bounds the write-ahead log, and copies it into the database on a thread of its own. The log can start again only
/// when all is copied, so the writer still copies the rest when the log is full.
class Checkpointer
{
public:
    Checkpointer(Database &writer, QString databaseFile);

    /// For after a large commit. Starts a checkpoint, unless the last one is still running.
    void start();
    /// For after every commit.
    void recordCommit() { m_hasUnsyncedCommit = true; }
    /// When syncIfDue() is next needed.
    TimePoint getSyncDeadline() const { return m_hasUnsyncedCommit ? m_nextSync : TimePoint::max(); }
    /// Has the log written to the disk in the background, at most once a second.
    void syncIfDue();
    /// Copies the rest on the writer's connection, between its transactions, and gives the log's space back.
    /// False if a reader has kept it from that for some seconds.
    bool emptyLog() const;

private:
    bool isBusy() const;
    void runInBackground(std::move_only_function<void(Database &)> work);

    Database &m_writer;
    const QString m_databaseFile;
    int m_pagesBefore = 0;
    bool m_hasUnsyncedCommit = false;
    TimePoint m_nextSync = Clock::now();
    std::optional<Database> m_database; ///< The background's own.
    std::future<void> m_running;
};

} // namespace cw
