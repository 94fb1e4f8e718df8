#include "support/Cli.h"

#include "support/Files.h"

#include <QCoreApplication>

namespace cw::test {

QList<QJsonObject> CliResult::objects() const
{
    return parseJsonLines(output);
}

Cli::Cli()
{
    m_environment.insert("LANG", "C.UTF-8");
    m_environment.insert("TMPDIR", m_folder.path());
    for (const char *inherited : {"LD_LIBRARY_PATH", "ASAN_OPTIONS", "TSAN_OPTIONS"})
        m_environment.insert(inherited, qEnvironmentVariable(inherited));
}

std::unique_ptr<QProcess> Cli::launch(const QStringList &arguments) const
{
    const QString beside = QCoreApplication::applicationDirPath() + "/../bin/crawlwright-cli";
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(m_environment);
    process->start(beside,
                   QStringList{"--workspace", m_workspace} + QStringList(m_asksForJson ? 1 : 0, "--json") + arguments);
    if (!process->waitForStarted())
        qFatal("Cannot start %s", qUtf8Printable(beside));
    return process;
}

CliResult Cli::finish(QProcess &process)
{
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(180'000))
        qFatal("The command does not end");
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QMap<QString, QString> Cli::documents() const
{
    QMap<QString, QString> texts;
    for (const QJsonObject &document : run({"export", "documents"}).objects())
        texts[document["url"].toString()] = document["text"].toString();
    return texts;
}

int countOf(const QJsonObject &crawl, const char *outcome)
{
    return crawl["counts"][outcome].toInt();
}

} // namespace cw::test
