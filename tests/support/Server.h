#pragma once

#include "base/ChildProcess.h"

#include <QTemporaryDir>

namespace cw::test {

/// Empty if it is not installed. Looks in /usr/sbin too.
QString findProgram(const QString &name);
/// A path below the folder in which ./run test installs what Debian does not have.
QString toolPath(const QString &name);

/// Ends the test function: as skipped, or as failed if the variable CI is set.
#define SKIP_FOR_MISSING_PROGRAM()                                                                                     \
    do {                                                                                                               \
        const char *const cause = "A program that this test needs is not installed; ./run test installs it.";          \
        if (qEnvironmentVariableIsEmpty("CI"))                                                                         \
            QSKIP(cause);                                                                                              \
        QFAIL(cause);                                                                                                  \
    } while (false)

/// Runs a tool to its end. It must succeed.
void runTool(const QString &name, const QStringList &arguments, const QByteArray &input = {});

/// A real server on a free loopback port, with a folder for its files. It ends with this object.
class Server
{
public:
    Server();

    QString port() const { return QString::number(m_port); }
    QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    /// Writes a file in its folder, with $DIR and $PORT filled in, and returns its path.
    QString configure(const QString &name, QString text) const;
    /// Returns when it listens.
    void start(const QString &program, const QStringList &arguments);
    /// Without warning.
    void kill() { m_process.reset(); }

private:
    QTemporaryDir m_folder;
    quint16 m_port = 0;
    std::unique_ptr<ChildProcess> m_process;
};

/// The processes that this one has started, and those that they have, whose command line holds this text.
QList<int> descendantsWith(const QByteArray &text);

} // namespace cw::test
