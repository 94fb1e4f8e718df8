#include "engine/Recorder.h"

#include "base/Tr.h"
#include "engine/ContentVerdicts.h"
#include "engine/StoredPages.h"
#include "engine/TaskSupply.h"
#include "policy/Departure.h"

namespace cw {

namespace {

WallTime loadTimeOf(const Findings &findings)
{
    if (findings.confirmation)
        return findings.confirmation->time;
    return findings.task.prior ? findings.task.prior->confirmation.time : wallNow();
}

} // namespace

Recorder::Recorder(Database &database, DocumentIndex &documents, CrawlRecord &crawl, const RunPointer &run)
    : m_database(database), m_indexUpdater(database, documents, crawl), m_crawl(crawl), m_run(run),
      m_frontier(database, crawl, run), m_discovery(database, crawl, run, m_frontier)
{
}

void Recorder::record(const Findings &findings)
{
    const Task &task = findings.task;
    auto visit = visits::find(m_database, m_crawl.id, task.id);
    if (!visit)
        throw StoreError([] { return Tr::tr("a queued URL has vanished"); });
    const bool priorIsDeleted =
        !findings.verdict && task.prior && !versions::exists(m_database, task.prior->id, task.id);
    if (priorIsDeleted || (findings.verdict && findings.verdict->outcome() == Outcome::Queued)) {
        m_frontier.putBack(*visit);
        m_frontier.judgeAgain(*visit, task.url, m_discovery.scope());
        return;
    }
    if (const auto labelled = m_mediaLabels.applyTo(*visit, findings))
        return record(*labelled);
    m_frontier.takeBack(*visit);
    m_crawl.bytes += findings.bytes;
    if (findings.status != 0 && task.supply == Supply::Network) {
        ++m_crawl.responses;
        m_crawl.responseTime += findings.elapsed;
    }
    if (visit->purpose != task.purpose) {
        m_frontier.setVerdict(*visit, {queuedFor(visit->purpose)});
        return;
    }

    visit->status = findings.status;
    visit->elapsed = std::chrono::ceil<Milliseconds>(findings.elapsed);
    if (findings.verdict) {
        static const Content none;
        if (findings.fresh)
            visit->version = versions::insert(m_database, visit->url, *findings.fresh);
        settle(*visit, findings, *findings.verdict, findings.fresh ? findings.fresh->content : none);
    } else if (task.prior) {
        const Policy &policy = findings.run->policy;
        visit->version = task.prior->id;
        Content content = contentFor(m_database, visit->version, policy);
        content.page.robots.add(findings.headerRobots);
        settle(*visit, findings,
               judgeContent(policy, task.url, task.purpose, task.arrival, content, loadTimeOf(findings)), content);
    }
    // The rules changed while it was on its way.
    if (findings.run != m_run) {
        if (auto recorded = visits::find(m_database, m_crawl.id, task.id))
            judgeDocumentAgain(*recorded, task.url);
    }
}

void Recorder::judgeDocumentAgain(Visit &visit, const Url &url)
{
    const auto judged = judgeStoredPage(m_database, m_run->policy, visit, url);
    if (!judged)
        return;
    Verdict recorded = visit.verdict.outcome() == Outcome::Known ? asKnown(judged->verdict) : judged->verdict;
    if (recorded == visit.verdict)
        return;
    m_indexUpdater.applyNewVerdict(visit, judged->verdict, judged->loaded);
    m_frontier.setVerdict(visit, std::move(recorded));
}

void Recorder::settle(Visit &visit, const Findings &findings, Verdict verdict, const Content &content)
{
    if (isGone(visit.status))
        versions::forgetLatest(m_database, visit.url);
    if (verdict.reason == Reason::Redirected) {
        if (!mayFollowRedirect(visit, verdict.detail))
            return;
        if (visit.arrival.role == Role::Start &&
            movesStart(findings.task.url, visit.arrival, visit.purpose, verdict.detail))
            verdict.reason = Reason::StartMoved;
    }
    IndexUpdater::Result update;
    if (findings.run->policy.profile().indexText) {
        const auto fresh =
            findings.fresh ? std::optional(FreshVersion{*findings.fresh, findings.task.url.host()}) : std::nullopt;
        update = m_indexUpdater.update({visit, findings.task.url, verdict, content, findings.traits.suspicion,
                                        loadTimeOf(findings), fresh ? &*fresh : nullptr,
                                        verdict.reason == Reason::Noindex && findings.headerRobots.noindex});
    }
    if (update.rejection) {
        visit.version = VersionId::None;
        m_frontier.setVerdict(visit, {*update.rejection, findings.refusedResource});
        revoke(update.revokedUrls, visit.verdict);
        return;
    }
    if (findings.confirmation && update.isAccepted)
        versions::setLatest(m_database, visit.url, visit.version, *findings.confirmation);
    m_frontier.setVerdict(visit,
                          findings.task.supply == Supply::Known ? asKnown(std::move(verdict)) : std::move(verdict));
    if (visit.version == VersionId::None)
        return;
    TrapHolder &traps = m_frontier.traps();
    traps.detector().beginPage(findings.task.url,
                               m_run->policy.profile().holdTraps ? std::string_view(content.fingerprint) : "");
    m_discovery.follow(visit, findings.task.url, content.page);
    if (auto trap = traps.detector().endPage(findings.task.url))
        traps.add(std::move(*trap));
}

void Recorder::revoke(const std::vector<UrlId> &urls, const Verdict &verdict)
{
    for (const UrlId url : urls) {
        auto visit = visits::find(m_database, m_crawl.id, url);
        if (!visit || visit->version == VersionId::None)
            continue;
        m_indexUpdater.revoke(*visit);
        visit->version = VersionId::None;
        m_frontier.setVerdict(*visit, verdict);
    }
}

void Recorder::finishCrawl()
{
    m_indexUpdater.finishCrawl(m_run->policy, m_discovery.scope(), [this](UrlId url) {
        // The visit keeps its version, which an approval would index.
        if (auto visit = visits::find(m_database, m_crawl.id, url))
            m_frontier.setVerdict(*visit, {Reason::ErrorPage});
    });
}

bool Recorder::mayFollowRedirect(Visit &visit, const std::string &target)
{
    auto circle = findCircle(visit, target);
    if (!circle && visit.arrival.hops < LinkRules::mostHops)
        return true;
    if (!circle) {
        visit.version = VersionId::None;
        m_frontier.setVerdict(visit, {Reason::TooManyRedirects, std::to_string(LinkRules::mostHops)});
    } else if (Visit &first = circle->front(); !first.revisited) {
        // A cookie check, perhaps. The target is requested as it was spelled, in case normalising it made the circle.
        if (circle->size() > 1)
            m_frontier.setVerdict(visit, {Reason::Redirected, target});
        first.revisited = true;
        m_frontier.setVerdict(first, {queuedFor(first.purpose), target});
    } else {
        for (Visit &member : *circle)
            m_frontier.setVerdict(member, {Reason::RedirectLoop});
    }
    return false;
}

/// The visits from the target onwards, if their redirects lead back to `from`, which is then the last.
std::optional<std::vector<Visit>> Recorder::findCircle(const Visit &from, std::string target) const
{
    std::vector<Visit> circle;
    while (circle.size() <= LinkRules::mostHops) {
        std::string storage;
        const UrlId url = urls::find(m_database, m_run->policy.normaliser().normalise(target, storage));
        if (url == from.url) {
            circle.push_back(from);
            return circle;
        }
        auto next = visits::find(m_database, m_crawl.id, url);
        if (!next || next->verdict.outcome() != Outcome::Redirected)
            break;
        target = next->verdict.detail;
        circle.push_back(std::move(*next));
    }
    return std::nullopt;
}

} // namespace cw
