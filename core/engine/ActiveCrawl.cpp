#include "engine/ActiveCrawl.h"

#include "index/retention/Removals.h"

namespace cw {

ActiveCrawl::ActiveCrawl(Database &database, DocumentIndex &documents, NetworkThread &network, CrawlRecord crawl,
                         const PreparedRun &prepared)
    : m_database(database), m_documents(documents), m_network(network), m_crawl(std::move(crawl)), m_run(prepared.run),
      m_recorder(database, documents, m_crawl, m_run)
{
    takeRules(prepared);
    m_run->progress->pages = m_crawl.tally.pages();
    m_network.open({m_run, crawls::grants(database, m_crawl.id), m_crawl.handle, frontier().siteStates()});
}

ActiveCrawl::~ActiveCrawl()
{
    m_run->progress->stopSource.request_stop();
    m_network.close(m_crawl.id);
}

void ActiveCrawl::takeRules(const PreparedRun &prepared)
{
    const Profile &profile = m_run->policy.profile();
    m_crawl.maxPages = profile.maxPages;
    m_crawl.maxPagesPerHost = profile.capHosts ? profile.maxPagesPerHost : 0;
    m_crawl.notes = prepared.notes;
    m_crawl.listFaults = prepared.listFaults.value_or(m_crawl.listFaults);
}

void ActiveCrawl::take(const Findings &findings)
{
    if (findings.task.isSoft404Probe()) {
        for (const Findings &deferred : m_duplicateFilter.takeProbe(findings))
            take(deferred);
        return;
    }
    const size_t trapsBefore = frontier().traps().all().size();
    if (!m_duplicateFilter.record(findings)) {
        if (m_crawl.state != CrawlState::Running ||
            stateOf(frontier().siteStates(), findings.task.url.site()) != SiteState::Active)
            requeueDeferredPages();
        return;
    }
    // Those of a new trap are held as they come up again.
    if (frontier().traps().all().size() > trapsBefore)
        recallTasks();
    if (!findings.wasBegun)
        return;
    m_run->progress->pages = m_crawl.tally.pages();
    const bool mayHoldNetworkBack = m_run->isAtPageLimit();
    --m_run->progress->loading;
    if (mayHoldNetworkBack)
        m_network.wake();
}

void ActiveCrawl::requeueDeferredPages()
{
    for (const Findings &released : m_duplicateFilter.releaseDeferred())
        take(released);
}

void ActiveCrawl::feed()
{
    if (m_crawl.state != CrawlState::Running)
        return;
    if (std::vector<Task> tasks = m_recorder.frontier().handOut(); !tasks.empty())
        m_network.add(m_crawl.id, std::move(tasks));
}

void ActiveCrawl::setState(CrawlState state, PauseCause cause)
{
    measure();
    m_crawl.state = state;
    m_crawl.pauseCause = cause;
    m_nextSample = {};
    withLoader([state](CrawlLoader &loader) { loader.setPaused(state != CrawlState::Running); });
    if (state == CrawlState::Running) {
        m_crawl.removals = 0;
        m_crawl.isReviewed = false;
    } else {
        requeueDeferredPages();
    }
    if (state == CrawlState::Terminated) {
        removals::review(m_database, m_crawl);
        m_documents.snapshots().takeSnapshot(m_crawl.series, m_crawl.id);
    }
}

bool ActiveCrawl::hasRunOut() const
{
    return m_crawl.state == CrawlState::Running &&
           (m_crawl.tally[Outcome::Queued] == 0 || (m_crawl.isAtPageLimit() && m_run->progress->loading == 0));
}

void ActiveCrawl::finish()
{
    // These come last, so that every page that is still linked has its true depth and referrer.
    if (m_crawl.mode == RunMode::Refresh)
        m_recorder.discovery().addKnownPages();
    if (!hasRunOut())
        return feed();
    const Tally &tally = m_crawl.tally;
    setState(tally.hasResult() || tally[Outcome::Held] > 0 ? CrawlState::Finished : CrawlState::Failed);
    m_recorder.finishCrawl();
    m_documents.snapshots().takeSnapshot(m_crawl.series, m_crawl.id);
}

void ActiveCrawl::save()
{
    measure();
    crawls::save(m_database, m_crawl);
    m_recorder.frontier().save();
    if (m_crawl.duration < m_nextSample)
        return;
    history::saveSample(m_database, m_crawl.id, Sample::of(m_crawl));
    // Samples thin out as the crawl gets older, so that even a month's history is a few thousand rows.
    m_nextSample = m_crawl.duration + std::max(Milliseconds(200), m_crawl.duration / 300);
}

Trend ActiveCrawl::measure()
{
    const auto passed = std::chrono::floor<Milliseconds>(Clock::now() - m_countedUntil);
    m_countedUntil += passed;
    if (m_crawl.state != CrawlState::Running)
        return {};
    m_crawl.duration += passed;
    const Sample now = Sample::of(m_crawl);
    m_trend.add(now);
    return m_trend.trendAt(now);
}

} // namespace cw
