#pragma once

#include "engine/CrawlStatus.h"

namespace cw {

/// All hosts of a crawl at one moment. The writer thread gives their counts, and the network thread their waits.
class HostSurvey
{
public:
    HostSurvey(const CrawlRecord &crawl, const SiteStates &states);

    /// The origins of one site add up.
    void add(const OriginRecord &origin);
    /// Null if the site has no row.
    HostStatus *find(std::string_view site);

    const std::vector<HostStatus> &hosts() const { return m_hosts; }
    /// Puts the page that the query asks for into the status.
    void fill(CrawlStatus &status, const HostQuery &query) const;

private:
    HostStatus &rowFor(const std::string &site);

    const Wait m_idleCause;
    const int64_t m_maxPagesPerHost;
    std::vector<HostStatus> m_hosts;
    StringMap<size_t> m_rows;
};

} // namespace cw
