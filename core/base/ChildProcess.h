#pragma once

#include "base/Result.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>
#include <memory>
#include <string>

namespace cw {

/// A program of ours at the other end of a socket. Unlike QProcess, it belongs to no thread and needs no event loop.
/// One thread may read while another writes.
class ChildProcess
{
public:
    /// Asked ten times a second during a wait. An empty one waits for ever.
    using KeepWaiting = std::function<bool()>;

    /// The program reads descriptor 3 and writes descriptor 4. Its standard error goes to `errorFile`.
    static Result<std::unique_ptr<ChildProcess>>
    start(const QString &program, const QStringList &arguments, const QString &errorFile = "/dev/null",
          const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());
    /// Kills the program and all that it has started.
    ~ChildProcess();
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

    bool write(std::string_view bytes, const KeepWaiting &keepWaiting = {}) const;
    /// Appends what arrives next. False if the program has ended, or if the wait was given up.
    bool read(std::string &buffer, const KeepWaiting &keepWaiting = {}) const;
    /// Ends the reads and writes of other threads.
    void hangUp() const;

    static constexpr int inputOfChild = 3;
    static constexpr int outputOfChild = 4;

private:
    ChildProcess(int id, int socket) : m_id(id), m_socket(socket) {}

    bool waitFor(short events, const KeepWaiting &keepWaiting) const;

    const int m_id;
    const int m_socket;
};

} // namespace cw
