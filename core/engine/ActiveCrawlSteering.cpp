#include "engine/ActiveCrawl.h"

namespace cw {

void ActiveCrawl::revise(const PreparedRun &prepared, const Revision &revision)
{
    if (revision.urls)
        recallTasks();
    if (prepared.run != m_run) {
        prepared.run->progress = m_run->progress;
        m_run = prepared.run;
        takeRules(prepared);
        withLoader([run = m_run, revision](CrawlLoader &loader) { loader.adopt(run, revision); });
    }

    Discovery &discovery = m_recorder.discovery();
    if (revision.links)
        discovery.forgetRanks();
    if (revision.routes)
        withLoader(&CrawlLoader::releaseHolds);
    if (revision.urls)
        judgeUrlsAgain(revision.routes ? Frontier::IfAccepted::Queue : Frontier::IfAccepted::KeepRefusal);
    if (revision.routes && m_crawl.tally[Reason::IndexedEmpty] > 0)
        queueEmptyPages();
    if (!m_run->policy.profile().holdTraps)
        queueTrapped({});
    if (revision.links) {
        discovery.addStartPoints();
        discovery.followAgain();
    }
    if (revision.documents) {
        visits::forEach(
            m_database, m_crawl.id, [](Reason reason) { return !isUnloaded(reason); },
            [this](VisitedUrl &page) {
                m_recorder.judgeDocumentAgain(page.visit, page.url);
                return true;
            });
    }
    m_run->progress->pages = m_crawl.tally.pages();
    // What was proposed for removal may be within reach again.
    if (m_crawl.tally[Outcome::Queued] > 0 && m_crawl.removals > 0)
        removals::dismiss(m_database, m_crawl, removals::proposedCauses);
}

void ActiveCrawl::judgeUrlsAgain(Frontier::IfAccepted ifAccepted, const Selection &isSelected)
{
    Frontier &frontier = m_recorder.frontier();
    const Scope &scope = m_recorder.discovery().scope();
    const auto mayChange = [](Reason reason) { return isUnloaded(reason) || reason == Reason::Checked; };
    visits::forEach(m_database, m_crawl.id, mayChange, [&](VisitedUrl &known) {
        if (isSelected && !isSelected(known.url))
            return true;
        if (known.visit.verdict.reason == Reason::Checked)
            frontier.repurpose(known.visit, known.url, scope);
        else
            frontier.judgeAgain(known.visit, known.url, scope,
                                known.visit.verdict.reason == Reason::Trap ? Frontier::IfAccepted::KeepRefusal
                                                                           : ifAccepted);
        return true;
    });
}

void ActiveCrawl::setSiteState(const std::string &site, SiteState state)
{
    const bool changesQueue =
        (state == SiteState::Dropped) != (stateOf(frontier().siteStates(), site) == SiteState::Dropped);
    m_recorder.frontier().setSiteState(site, state);
    withLoader([states = frontier().siteStates()](CrawlLoader &loader) { loader.setSiteStates(states); });
    if (state != SiteState::Active)
        requeueDeferredPages();
    if (!changesQueue)
        return;
    recallTasks();
    judgeUrlsAgain(Frontier::IfAccepted::KeepRefusal, [&site](const Url &url) { return url.site() == site; });
}

int64_t ActiveCrawl::retry(Outcome outcome, const Selection &isSelected)
{
    if (m_crawl.tally[outcome] == 0)
        return 0;
    withLoader(&CrawlLoader::releaseHolds);
    int64_t count = 0;
    visits::forEach(
        m_database, m_crawl.id,
        [outcome](Reason reason) { return outcomeOf(reason) == outcome && reason != Reason::Trap; },
        [&](VisitedUrl &known) {
            if (!isSelected || isSelected(known.url)) {
                m_recorder.frontier().judgeAgain(known.visit, known.url, m_recorder.discovery().scope());
                ++count;
            }
            return true;
        });
    return count;
}

void ActiveCrawl::clearRetryAfter(const Selection &isSelected)
{
    StringSet sites;
    visits::forEach(
        m_database, m_crawl.id, [](Reason reason) { return reason == Reason::RetryAfterTooLong; },
        [&](const VisitedUrl &held) {
            if (isSelected(held.url))
                sites.emplace(held.url.site());
            return true;
        });
    for (const std::string &site : sites) {
        crawls::saveSiteWait(m_database, site, {});
        m_network.clearRetryAfter(site);
    }
}

void ActiveCrawl::releaseTrap(size_t index)
{
    TrapHolder &traps = m_recorder.frontier().traps();
    traps.release(index);
    queueTrapped(traps.all().at(index).pattern);
}

/// Those that were empty without JavaScript, and would now be rendered.
void ActiveCrawl::queueEmptyPages()
{
    visits::forEach(
        m_database, m_crawl.id, [](Reason reason) { return reason == Reason::IndexedEmpty; },
        [this](VisitedUrl &page) {
            if (m_run->policy.hosts().renders(page.url))
                m_recorder.frontier().setVerdict(page.visit, {Reason::Queued});
            return true;
        });
}

void ActiveCrawl::queueTrapped(std::string_view pattern)
{
    if (m_crawl.tally[Reason::Trap] == 0)
        return;
    visits::forEach(
        m_database, m_crawl.id, [](Reason reason) { return reason == Reason::Trap; },
        [&](VisitedUrl &known) {
            if (pattern.empty() || known.visit.verdict.detail == pattern)
                m_recorder.frontier().judgeAgain(known.visit, known.url, m_recorder.discovery().scope());
            return true;
        });
}

int64_t ActiveCrawl::moveToFront(const std::vector<Url> &urls)
{
    recallTasks();
    int64_t count = 0;
    // Each goes before the one that was moved before it.
    for (const Url &url : std::vector(urls.rbegin(), urls.rend())) {
        if (auto visit = visits::find(m_database, m_crawl.id, urls::find(m_database, url.href())))
            count += m_recorder.frontier().moveToFront(*visit);
    }
    return count;
}

} // namespace cw
