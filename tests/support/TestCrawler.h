#pragma once

#include "engine/Engine.h"
#include "publish/Tables.h"

#include <QMap>
#include <QTemporaryDir>

namespace cw::test {

/// A network on which names that end in ".test" are 127.0.0.1 and no other name exists, so no lookup leaves the
/// machine.
NetworkSetup loopbackNetwork();

/// The default profile without its waits, and then the settings.
Profile profileFor(const QString &url, const QStringList &settings = {});

/// A real engine on a temporary workspace, driven by blocking calls.
class TestCrawler
{
public:
    explicit TestCrawler(NetworkSetup setup = loopbackNetwork());

    const Workspace &workspace() const { return m_workspace; }
    /// As if the program were ended and started again.
    void restart();

    Reply call(Request request);
    /// For a request that must succeed.
    CrawlStatus send(Request request);
    /// Returns the handle.
    QString start(const QString &url, const QStringList &settings = {});
    CrawlStatus status(const QString &handle);
    /// Its name is empty if the crawl has no such host.
    HostStatus host(const QString &handle, const QString &name);
    CrawlStatus waitForEnd(const QString &handle);
    CrawlStatus crawl(const QString &url, const QStringList &settings = {}) { return waitForEnd(start(url, settings)); }
    CrawlStatus resume(const QString &handle, const QStringList &settings = {});

    /// The rows of an export of the newest crawl, each as these columns with spaces between them.
    QStringList table(Table kind, const QStringList &columns, const QString &olderHandle = {}) const;
    /// The newest crawl's row for this URL.
    UrlRow row(const QString &url) const;
    /// The reason code of that row, or "unknown URL".
    QString reason(const QString &url) const;
    QStringList search(const QString &query) const;
    /// Text by URL.
    QMap<QString, QString> documents() const;
    /// Ends the engine, and then checks the workspace.
    QString damage();

private:
    QTemporaryDir m_folder;
    const Workspace m_workspace{m_folder.path()};
    const NetworkSetup m_setup;
    std::unique_ptr<Engine> m_engine;
};

/// What is wrong with a workspace that no process owns; empty if nothing is.
QString findDamage(const Workspace &workspace);

} // namespace cw::test
