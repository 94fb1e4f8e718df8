#pragma once

#include "store/Workspace.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace cw::test {

struct CliResult {
    int exit = -1;
    QByteArray output;
    QString errors;

    QList<QJsonObject> objects() const;
    QJsonObject object() const { return objects().value(0); }
};

/// The real crawlwright-cli, as a child process with a temporary workspace. No proxy is inherited.
class Cli
{
public:
    Cli();

    Workspace workspace() const { return Workspace(m_workspace); }
    void setWorkspace(const QString &folder) { m_workspace = folder; }
    /// A path beside the workspace.
    QString path(const QString &name) const { return m_folder.filePath(name); }
    void setVariable(const QString &name, const QString &value) { m_environment.insert(name, value); }
    void setJson(bool asksForJson) { m_asksForJson = asksForJson; }

    /// Adds --workspace and, unless that is turned off, --json.
    std::unique_ptr<QProcess> launch(const QStringList &arguments) const;
    static CliResult finish(QProcess &process);
    CliResult run(const QStringList &arguments) const { return finish(*launch(arguments)); }

    /// The newest crawl's object; empty if there is none.
    QJsonObject newestCrawl() const { return run({"status"}).object(); }
    /// The whole index as text by URL.
    QMap<QString, QString> documents() const;

private:
    QTemporaryDir m_folder;
    QString m_workspace = path("workspace");
    QProcessEnvironment m_environment;
    bool m_asksForJson = true;
};

int countOf(const QJsonObject &crawl, const char *outcome);

} // namespace cw::test
