#include "engine/LiveStatus.h"

#include "engine/StoredStatus.h"

namespace cw {

namespace {

constexpr size_t mostTransfersListed = 300;

} // namespace

CrawlStatus &LiveStatus::add(const CrawlRecord &closed, const std::optional<HostQuery> &query)
{
    return m_statuses.emplace_back(storedStatus(m_database, closed, query));
}

CrawlStatus &LiveStatus::add(ActiveCrawl &crawl, const std::optional<HostQuery> &query)
{
    const Trend trend = crawl.measure();
    const CrawlRecord &record = crawl.record();
    CrawlStatus &status = m_statuses.emplace_back(statusOf(m_database, record));
    status.loading = crawl.run()->progress->loading;
    status.pagesPerSecond = trend.pagesPerSecond;
    status.bytesPerSecond = trend.bytesPerSecond;
    if (!query)
        return status;

    status.changes = changes::latest(m_database, record.id, mostChangesListed);
    const auto survey = std::make_shared<HostSurvey>(record, crawl.frontier().siteStates());
    crawl.frontier().forEachOrigin([&survey](const OriginRecord &origin) { survey->add(origin); });
    CrawlLimits limits{.pagesPerMinute = crawl.run()->policy.profile().pagesPerMinute};
    if (record.maxPages > 0)
        limits.pagesLeft = std::max<int64_t>(record.maxPages - status.pages, 0);
    m_completions.emplace_back(record.id, [survey, trend, limits, query = *query, index = m_statuses.size() - 1](
                                              const CrawlLoader &loader, std::vector<CrawlStatus> &statuses) {
        CrawlStatus &detailed = statuses[index];
        loader.describeHosts(*survey);
        loader.describeCrawl(detailed);
        survey->fill(detailed, query);
        if (detailed.state == CrawlState::Running)
            detailed.estimate = estimateEnd(survey->hosts(), trend, limits);
        if (query.limit > 0)
            detailed.transfers = loader.transfers();
        detailed.transfers.resize(std::min(detailed.transfers.size(), mostTransfersListed));
    });
    return status;
}

void LiveStatus::send(ReplyHandler reply)
{
    const auto statuses = std::make_shared<std::vector<CrawlStatus>>(std::move(m_statuses));
    for (auto &completion : m_completions) {
        m_network.withLoader(completion.first, [statuses, complete = std::move(completion.second),
                                                language = threadLanguage()](const CrawlLoader &loader) {
            const LanguageScope scope(language);
            complete(loader, *statuses);
        });
    }
    m_network.post([statuses, reply = std::move(reply)] { reply(std::move(*statuses)); });
}

} // namespace cw
