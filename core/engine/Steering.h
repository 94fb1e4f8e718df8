#pragma once

#include "engine/OpenCrawls.h"
#include "engine/Request.h"

namespace cw {

/// Carries out the commands that change one crawl's course, and records each.
class Steering
{
public:
    Steering(Database &database, OpenCrawls &crawls, CrawlRecord crawl);

    /// On an error, nothing is changed, except that a retry may have taken over the workspace's exclusions and
    /// settings.
    Status carryOut(const Request &request);

private:
    Status dispatch(const Request &request);
    Status resume(const QStringList &settings);
    Status editProfile(const std::function<Status(Profile &)> &edit, const Wording &summary = {});
    Status delayHost(const std::string &site, std::optional<int64_t> delayMs);
    Status addStartPoints(const QStringList &typed);
    Status retry(const QStringList &typed, const std::string &site);
    Status moveToFront(const QStringList &typed);
    Status setSiteState(const std::string &site, SiteState state);
    Status settleTrap(int number, bool releases);
    Status undo();

    Result<std::string> findSite(const QString &host);
    void record(const Wording &summary, const std::optional<Reversal> &reversal = {});
    void runIfEnded();

    Database &m_database;
    OpenCrawls &m_crawls;
    /// As it was before the command.
    const CrawlRecord m_crawl;
};

} // namespace cw
