#include "store/Checkpointer.h"

#include <utility>

namespace cw {

namespace {
constexpr int mostPagesInLog = 65'536;
// Among this many, most of what a commit writes is pages of the indexes, and the next ones write those again.
constexpr int64_t manyUrls = 2'000'000;
} // namespace

Checkpointer::Checkpointer(Database &writer, QString databaseFile)
    : m_writer(writer), m_databaseFile(std::move(databaseFile))
{
    m_writer.limitLog(mostPagesInLog);
}

void Checkpointer::start()
{
    const int pages = m_writer.pagesInLog();
    const int added = pages - std::exchange(m_pagesBefore, pages);
    // A full log is left to the writer, which cannot copy while another does.
    if (pages >= mostPagesInLog || isBusy())
        return;
    runInBackground([isNearlyFull = pages + added >= mostPagesInLog](Database &database) {
        if (database.number("SELECT max(id) FROM url") < manyUrls || isNearlyFull)
            database.run("PRAGMA wal_checkpoint(PASSIVE)");
        else
            database.syncLog();
    });
}

void Checkpointer::syncIfDue()
{
    constexpr Milliseconds busyRetryInterval(100);
    if (Clock::now() < getSyncDeadline())
        return;
    if (isBusy()) {
        m_nextSync = Clock::now() + busyRetryInterval;
        return;
    }
    runInBackground([](Database &database) {
        // A connection opens the log with its first read.
        database.run("PRAGMA user_version");
        database.syncLog();
    });
}

bool Checkpointer::isBusy() const
{
    return m_running.valid() && m_running.wait_for(Seconds(0)) != std::future_status::ready;
}

/// `work` must sync the log, as a checkpoint does.
void Checkpointer::runInBackground(std::move_only_function<void(Database &)> work)
{
    m_hasUnsyncedCommit = false;
    m_nextSync = Clock::now() + Seconds(1);
    // An error stays in the future, unread: the log is intact, and the writer meets a lasting error itself.
    m_running = std::async(std::launch::async, [this, work = std::move(work)]() mutable {
        if (!m_database)
            m_database.emplace(m_databaseFile, Database::Access::Write);
        work(*m_database);
    });
}

bool Checkpointer::emptyLog() const
{
    if (m_running.valid())
        m_running.wait();
    return !m_writer.number<bool>("PRAGMA wal_checkpoint(TRUNCATE)");
}

} // namespace cw
