#pragma once

#include "engine/OpenCrawls.h"
#include "engine/Request.h"

namespace cw {

/// A reply in the making. The writer thread adds the crawls; the details of open ones are completed on the network
/// thread, so that neither waits for the other.
class LiveStatus
{
public:
    LiveStatus(Database &database, NetworkThread &network) : m_database(database), m_network(network) {}

    CrawlStatus &add(ActiveCrawl &crawl, const std::optional<HostQuery> &query);
    CrawlStatus &add(const CrawlRecord &closed, const std::optional<HostQuery> &query);

    /// Goes through the network thread, which has therefore seen every earlier command.
    void send(ReplyHandler reply);

private:
    Database &m_database;
    NetworkThread &m_network;
    std::vector<CrawlStatus> m_statuses;
    std::vector<std::pair<CrawlId, std::function<void(const CrawlLoader &, std::vector<CrawlStatus> &)>>> m_completions;
};

} // namespace cw
