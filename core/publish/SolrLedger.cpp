#include "publish/SolrLedger.h"

#include "base/Hash.h"
#include "base/Tr.h"

#include <QDir>

#include <thread>

namespace cw {

Result<std::unique_ptr<SolrLedger>> SolrLedger::open(const Workspace &workspace, std::string_view address,
                                                     const std::stop_token &stopToken)
{
    constexpr Milliseconds cancelPoll(100);
    const QString path = workspace.solrFolder() + '/' + QString::number(hash64(address), 16) + ".sqlite";
    QDir().mkpath(workspace.solrFolder());
    // The lock is a file of its own, because closing the database's would release SQLite's locks on it.
    for (const QString &file : {path, path + ".lock"})
        QFile(file).open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
    auto lock = std::make_unique<FileLock>(path + ".lock");
    for (; !lock->tryLock(); std::this_thread::sleep_for(cancelPoll)) {
        if (!lock->fault().isEmpty())
            return workspace.unusable(Tr::tr("%1 cannot be written").arg(workspace.solrFolder()));
        if (stopToken.stop_requested())
            return Error{Tr::tr("Cancelled.")};
    }
    return std::make_unique<SolrLedger>(std::move(lock), path);
}

SolrLedger::SolrLedger(std::unique_ptr<FileLock> lock, const QString &path)
    : m_lock(std::move(lock)), m_database(path, Database::Access::Write)
{
    m_database.run("PRAGMA journal_mode = WAL");
    m_database.run("CREATE TABLE IF NOT EXISTS position (selection BLOB PRIMARY KEY, change INTEGER) WITHOUT ROWID");
    m_database.run(
        "CREATE TABLE IF NOT EXISTS sent (id TEXT, selection BLOB, PRIMARY KEY (id, selection)) WITHOUT ROWID");
}

int64_t SolrLedger::position(std::string_view selection)
{
    return m_database.number("SELECT change FROM position WHERE selection = ?", selection);
}

SolrLedger::Senders SolrLedger::sendersOf(const QString &id, std::string_view selection)
{
    Statement row =
        m_database.run("SELECT max(selection = ?2), max(selection != ?2) FROM sent WHERE id = ?1", id, selection);
    row.next();
    return {row.number<bool>(), row.number<bool>()};
}

void SolrLedger::noteSending(std::string_view selection, const QStringList &ids)
{
    m_database.run("BEGIN");
    for (const QString &id : ids)
        m_database.run("INSERT OR IGNORE INTO sent VALUES (?, ?)", id, selection);
    m_database.run("COMMIT");
}

void SolrLedger::advance(std::string_view selection, int64_t position, const QStringList &deleted,
                         const QStringList &left)
{
    m_database.run("BEGIN");
    for (const QString &id : deleted)
        m_database.run("DELETE FROM sent WHERE id = ?", id);
    for (const QString &id : left)
        m_database.run("DELETE FROM sent WHERE id = ? AND selection = ?", id, selection);
    m_database.run("REPLACE INTO position VALUES (?, ?)", selection, position);
    m_database.run("COMMIT");
}

} // namespace cw
