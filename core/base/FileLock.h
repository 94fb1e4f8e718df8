#pragma once

#include <QString>

namespace cw {

/// A lock on a file or folder, between processes and within one. The kernel drops it with its process, so it cannot go
/// stale, as a lock file does that a crash has left empty.
class FileLock
{
public:
    explicit FileLock(const QString &existingPath);
    ~FileLock();
    FileLock(const FileLock &) = delete;
    FileLock &operator=(const FileLock &) = delete;

    /// Why it can never be taken; empty if it can.
    const QString &fault() const { return m_fault; }
    bool tryLock();

private:
    const int m_descriptor;
    QString m_fault;
};

} // namespace cw
