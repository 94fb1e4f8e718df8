#include "base/FileLock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace cw {

FileLock::FileLock(const QString &existingPath)
    : m_descriptor(open(QFile::encodeName(existingPath), O_RDONLY | O_CLOEXEC))
{
    if (m_descriptor < 0)
        m_fault = qt_error_string();
}

FileLock::~FileLock()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool FileLock::tryLock()
{
    if (m_descriptor < 0)
        return false;
    const bool isTaken = flock(m_descriptor, LOCK_EX | LOCK_NB) == 0;
    if (!isTaken && errno != EWOULDBLOCK)
        m_fault = qt_error_string();
    return isTaken;
}

} // namespace cw
