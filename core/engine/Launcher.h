#pragma once

#include "engine/OpenCrawls.h"
#include "engine/Request.h"
#include "store/Series.h"

namespace cw {

/// Starts crawls as runs of their series, and retires the scheduled runs that are no longer to be kept.
class Launcher
{
public:
    Launcher(Database &database, DocumentIndex &documents, OpenCrawls &crawls)
        : m_database(database), m_documents(documents), m_crawls(crawls)
    {
    }

    /// Each returns the handle, or none if a scheduled run is not to start now.
    Result<QStringList> start(const Request &request);
    Result<QStringList> runAgain(const CrawlRecord &crawl, RunMode mode);

    /// For a scheduled run that has ended and been closed.
    void retireOldRuns(SeriesId series, int64_t kept);

private:
    Result<QStringList> launch(const Profile &profile, RunMode mode, std::string_view key,
                               const std::optional<DueRun> &due);

    Database &m_database;
    DocumentIndex &m_documents;
    OpenCrawls &m_crawls;
};

} // namespace cw
