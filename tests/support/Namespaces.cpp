#include "support/Namespaces.h"

#include <QFile>

#include <arpa/inet.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mount.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cw::test {

namespace {

bool tell(const char *path, const QString &setting)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(setting.toLatin1()) > 0;
}

} // namespace

bool enterOwnNamespaces()
{
    const QString user = QString("0 %1 1").arg(geteuid());
    const QString group = QString("0 %1 1").arg(getegid());
    if (unshare(CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWNET) != 0 || !tell("/proc/self/setgroups", "deny") ||
        !tell("/proc/self/uid_map", user) || !tell("/proc/self/gid_map", group))
        return false;
    setLoopbackUp(true);
    return true;
}

void setLoopbackUp(bool isUp)
{
    ifreq request{};
    qstrcpy(request.ifr_name, "lo");
    request.ifr_flags = isUp ? IFF_UP : 0;
    const int control = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (ioctl(control, SIOCSIFFLAGS, &request) != 0)
        qFatal("Cannot switch loopback");
    close(control);
}

void addLoopbackAlias(const char *address)
{
    ifreq request{};
    qstrcpy(request.ifr_name, "lo:1");
    const sockaddr_in alias{.sin_family = AF_INET, .sin_addr = {inet_addr(address)}};
    std::memcpy(&request.ifr_addr, &alias, sizeof alias);
    const int control = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (ioctl(control, SIOCSIFADDR, &request) != 0)
        qFatal("Cannot add the address %s to loopback", address);
    close(control);
}

void mountDisk(const QString &folder, int64_t bytes)
{
    const QByteArray path = QFile::encodeName(folder);
    const QByteArray size = "size=" + QByteArray::number(qint64(bytes));
    if (mount("disk", path, "tmpfs", 0, size.constData()) != 0)
        qFatal("Cannot mount a disk");
}

void unmountDisk(const QString &folder)
{
    umount2(QFile::encodeName(folder), MNT_DETACH);
}

} // namespace cw::test
