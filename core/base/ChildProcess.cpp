#include "base/ChildProcess.h"

#include "base/Tr.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cw {

namespace {

struct CStrings {
    explicit CStrings(const QStringList &strings)
    {
        for (const QString &string : strings)
            pointers.push_back(storage.emplace_back(QFile::encodeName(string)).data());
        pointers.push_back(nullptr);
    }

    QByteArrayList storage;
    std::vector<char *> pointers;
};

} // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const QString &program, const QStringList &arguments,
                                                          const QString &errorFile,
                                                          const QProcessEnvironment &environment)
{
    const auto failure = [&program](int code) {
        return Error{Tr::tr("Cannot start %1: %2.").arg(program, qt_error_string(code))};
    };
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return failure(errno);
    const CStrings argv(QStringList{program} + arguments);
    const CStrings envp(environment.toStringList());

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, sockets[1], inputOfChild);
    posix_spawn_file_actions_adddup2(&files, inputOfChild, outputOfChild);
    posix_spawn_file_actions_addclosefrom_np(&files, outputOfChild + 1);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, QFile::encodeName(errorFile), O_WRONLY | O_CREAT, 0600);
    // In a group of its own, it is spared the Ctrl-C that pauses a crawl.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t id = 0;
    const int code =
        posix_spawn(&id, argv.pointers.front(), &files, &attributes, argv.pointers.data(), envp.pointers.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(sockets[1]);
    if (code == 0)
        return std::unique_ptr<ChildProcess>(new ChildProcess(id, sockets[0]));
    close(sockets[0]);
    return failure(code);
}

ChildProcess::~ChildProcess()
{
    kill(-m_id, SIGKILL);
    close(m_socket);
    while (waitpid(m_id, nullptr, 0) < 0 && errno == EINTR) {
    }
}

bool ChildProcess::waitFor(short events, const KeepWaiting &keepWaiting) const
{
    pollfd wanted{m_socket, events, 0};
    while (poll(&wanted, 1, keepWaiting ? 100 : -1) <= 0) {
        if (keepWaiting && !keepWaiting())
            return false;
    }
    return true;
}

bool ChildProcess::write(std::string_view bytes, const KeepWaiting &keepWaiting) const
{
    while (!bytes.empty() && waitFor(POLLOUT, keepWaiting)) {
        const ssize_t sent = send(m_socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN)
            return false;
        bytes.remove_prefix(size_t(std::max<ssize_t>(sent, 0)));
    }
    return bytes.empty();
}

bool ChildProcess::read(std::string &buffer, const KeepWaiting &keepWaiting) const
{
    char chunk[65'536];
    const ssize_t size = waitFor(POLLIN, keepWaiting) ? recv(m_socket, chunk, sizeof chunk, MSG_DONTWAIT) : 0;
    if (size > 0)
        buffer.append(chunk, size_t(size));
    return size > 0;
}

void ChildProcess::hangUp() const
{
    shutdown(m_socket, SHUT_RDWR);
}

} // namespace cw
