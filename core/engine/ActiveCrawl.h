#pragma once

#include "engine/DuplicatePageFilter.h"
#include "engine/RunSetup.h"

namespace cw {

/// An open crawl on the writer thread. Everything in it can be rebuilt from the workspace, so dropping it at any moment
/// loses nothing that was committed.
class ActiveCrawl
{
public:
    /// Opens the crawl in the state that it has, which may be any.
    ActiveCrawl(Database &database, DocumentIndex &documents, NetworkThread &network, CrawlRecord crawl,
                const PreparedRun &prepared);
    ~ActiveCrawl();
    ActiveCrawl(const ActiveCrawl &) = delete;
    ActiveCrawl &operator=(const ActiveCrawl &) = delete;

    const CrawlRecord &record() const { return m_crawl; }
    const RunPointer &run() const { return m_run; }
    const Frontier &frontier() const { return m_recorder.frontier(); }

    void take(const Findings &findings);
    /// Hands the network what has become ready to load.
    void feed();
    void setState(CrawlState state, PauseCause cause = PauseCause::User);
    /// Whether it is running, and nothing is left in its queue.
    bool hasRunOut() const;
    /// Ends such a crawl, unless it is a refresh with known pages left to ask for.
    void finish();
    /// Writes the counts.
    void save();
    /// Brings the record's duration up to now.
    Trend measure();

    /// The network begins on a long list while the rest is stored.
    void addStartPoints()
    {
        m_recorder.discovery().addStartPoints([this] { feed(); });
    }
    /// Goes on under these rules, which may be those that it was opened with. No page is requested a second time.
    void revise(const PreparedRun &prepared, const Revision &revision);
    void setSiteState(const std::string &site, SiteState state);
    using Selection = std::function<bool(const Url &)>;
    /// Queues the selected URLs that have this outcome, which is Failed or Held, except those of traps. Returns how
    /// many there are.
    int64_t retry(Outcome outcome, const Selection &isSelected = {});
    /// Forgets the Retry-After of the hosts whose selected URLs are held for it.
    void clearRetryAfter(const Selection &isSelected);
    void releaseTrap(size_t index);
    /// Returns how many of them were waiting in the queue.
    int64_t moveToFront(const std::vector<Url> &urls);

private:
    void takeRules(const PreparedRun &prepared);
    /// No probe is sent while the crawl or the host is paused, so the pages that await one are queued again.
    void requeueDeferredPages();
    /// With no pattern, of all traps.
    void queueTrapped(std::string_view pattern);
    void queueEmptyPages();
    void judgeUrlsAgain(Frontier::IfAccepted ifAccepted, const Selection &isSelected = {});
    void withLoader(std::function<void(CrawlLoader &)> action) { m_network.withLoader(m_crawl.id, std::move(action)); }
    void recallTasks() { m_recorder.frontier().putBack(m_network.recall(m_crawl.id)); }

    Database &m_database;
    DocumentIndex &m_documents;
    NetworkThread &m_network;
    CrawlRecord m_crawl;
    RunPointer m_run;
    Recorder m_recorder;
    DuplicatePageFilter m_duplicateFilter{m_network, m_recorder, m_run};
    TimePoint m_countedUntil = Clock::now();
    TrendWindow m_trend;
    Milliseconds m_nextSample{0};
};

} // namespace cw
