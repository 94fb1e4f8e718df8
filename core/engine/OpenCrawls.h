#pragma once

#include "engine/ActiveCrawl.h"

namespace cw {

/// The crawls that the writer thread has open: the running ones, and those that were paused in this process.
class OpenCrawls
{
public:
    using Map = std::map<CrawlId, std::unique_ptr<ActiveCrawl>>;

    OpenCrawls(const Workspace &workspace, Database &database, DocumentIndex &documents, NetworkThread &network,
               const NetworkSetup &setup);

    const Map &all() const { return m_open; }
    /// Null if it is not open.
    ActiveCrawl *find(CrawlId crawl) const;

    /// Returns the handle.
    Result<QString> start(const Profile &profile, RunMode mode, SeriesId series, bool isScheduled);
    /// Opens the crawl if need be, without running it.
    Result<ActiveCrawl *> open(const CrawlRecord &crawl);
    /// Likewise, and puts it under this profile and the workspace's present exclusions. `added` joins its list.
    Result<ActiveCrawl *> revise(const CrawlRecord &crawl, const Profile &profile, const std::vector<Url> &added = {});
    /// A crawl must be open to be set running.
    void setState(CrawlRecord crawl, CrawlState state, PauseCause cause = PauseCause::User);
    /// Saves and closes those that have ended.
    void closeEnded();
    void close(CrawlId crawl) { m_open.erase(crawl); }
    void abandonAll() { m_open.clear(); }

private:
    ActiveCrawl *add(CrawlRecord crawl, const PreparedRun &prepared);

    const Workspace &m_workspace;
    Database &m_database;
    DocumentIndex &m_documents;
    NetworkThread &m_network;
    const NetworkSetup &m_setup;
    Map m_open;
};

} // namespace cw
