#include "support/Server.h"

#include "support/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace cw::test {

QString findProgram(const QString &name)
{
    return QStandardPaths::findExecutable(name, qEnvironmentVariable("PATH").split(':') << "/usr/sbin");
}

QString toolPath(const QString &name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/crawlwright-tools/" + name;
}

void runTool(const QString &name, const QStringList &arguments, const QByteArray &input)
{
    QProcess tool;
    tool.start(findProgram(name), arguments);
    tool.write(input);
    tool.closeWriteChannel();
    if (!tool.waitForFinished(120'000) || tool.exitCode() != 0)
        qFatal("%s fails: %s", qPrintable(name),
               (tool.readAllStandardError() + tool.readAllStandardOutput()).constData());
}

Server::Server()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    m_port = probe.serverPort();
    // Started as root, a server goes on as another user.
    QFile::setPermissions(path(), QFile::permissions(path()) | QFile::ReadOther | QFile::ExeOther);
}

QString Server::configure(const QString &name, QString text) const
{
    writeFile(path(name), text.replace("$DIR", m_folder.path()).replace("$PORT", port()).toUtf8());
    return path(name);
}

void Server::start(const QString &program, const QStringList &arguments)
{
    auto process = ChildProcess::start(findProgram(program), arguments, path("stderr.log"));
    if (!process)
        qFatal("%s", qPrintable(process.error().message));
    m_process = std::move(*process);
    const auto isListening = [this] {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        return socket.waitForConnected();
    };
    if (!QTest::qWaitFor(isListening, 60'000))
        qFatal("%s does not start: %s", qPrintable(program), readFile(path("stderr.log")).constData());
}

QList<int> descendantsWith(const QByteArray &text)
{
    const auto contentOf = [](const QString &process, const char *name) {
        QFile file("/proc/" + process + '/' + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    };
    QList<int> found;
    for (const QString &process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (!contentOf(process, "cmdline").contains(text))
            continue;
        QString ancestor = process;
        while (ancestor.toInt() > 1 && ancestor.toInt() != QCoreApplication::applicationPid())
            ancestor = QString(contentOf(ancestor, "stat")).section(") ", -1).section(' ', 1, 1);
        if (ancestor.toInt() > 1)
            found << process.toInt();
    }
    return found;
}

} // namespace cw::test
