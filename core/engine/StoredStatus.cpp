#include "engine/StoredStatus.h"

#include "base/Tr.h"
#include "engine/HostSurvey.h"
#include "index/retention/Removals.h"
#include "store/Traps.h"
#include "store/Views.h"

namespace cw {

namespace {

constexpr int mostExamples = 5;

QStringList linesOf(const QString &stored)
{
    return inThreadLanguage(stored).split('\n', Qt::SkipEmptyParts);
}

void addHolds(Database &database, const CrawlRecord &crawl, QStringList &attention)
{
    int64_t unmentioned = crawl.tally[Outcome::Held] - crawl.tally[Reason::Trap] - crawl.tally[Reason::Action];
    if (unmentioned == 0)
        return;
    for (const OriginRecord &site : crawls::heldSites(database, crawl.id, mostExamples)) {
        if (holdsOnlyItself(site.hold.reason))
            continue;
        attention << Tr::tr("URLs held on %1: %2. %3")
                         .arg(toQString(site.text), QString::number(site.held), site.hold.message());
        unmentioned -= site.held;
    }
    if (unmentioned > 0)
        attention << Tr::tr("URLs held on further hosts: %1.").arg(unmentioned);
}

void addFailedStarts(Database &database, const CrawlRecord &crawl, QStringList &attention)
{
    const bool hasFailed = crawl.state == CrawlState::Failed;
    for (size_t index = 0; index < reasonCount; ++index) {
        const auto reason = Reason(index);
        const Outcome outcome = outcomeOf(reason);
        const bool leadsNowhere =
            outcome == Outcome::Failed || outcome == Outcome::Rejected || (reason == Reason::Redirected && hasFailed);
        if (!leadsNowhere || crawl.tally[reason] == 0)
            continue;
        // A list is expected to have some entries that fail or are filtered out.
        for (const Role role : {Role::Start, Role::Source, Role::Listed}) {
            if (role == Role::Listed && !hasFailed)
                continue;
            const QString sentence = role == Role::Source ? Tr::tr("The sitemap %1 was not read. %2")
                                                          : Tr::tr("The start point %1 was not loaded. %2");
            for (const UrlRow &start : views::startPoints(database, crawl.id, role, reason, mostExamples))
                attention << sentence.arg(start.url, start.verdict.message());
        }
    }
}

void addRejectedResponses(const CrawlRecord &crawl, QStringList &attention)
{
    constexpr std::pair<Reason, const char *> labels[] = {
        {Reason::BotChallenge, QT_TRANSLATE_NOOP("Crawlwright", "URLs that sent a bot challenge")},
        {Reason::LoginPage, QT_TRANSLATE_NOOP("Crawlwright", "URLs that sent a login page")},
        {Reason::ErrorPage, QT_TRANSLATE_NOOP("Crawlwright", "URLs that sent an error or placeholder page")},
        {Reason::Soft404, QT_TRANSLATE_NOOP("Crawlwright", "URLs that sent the page for unknown URLs")},
        {Reason::TruncatedBody, QT_TRANSLATE_NOOP("Crawlwright", "URLs that sent a truncated body")},
        {Reason::IncompleteResponse, QT_TRANSLATE_NOOP("Crawlwright", "URLs that sent no whole page")},
        {Reason::RenderIncomplete, QT_TRANSLATE_NOOP("Crawlwright", "URLs whose rendering is incomplete")},
    };
    for (const auto &[reason, label] : labels) {
        if (const int64_t count = crawl.tally[reason]; count > 0 && (!crawl.isReviewed || !isSubstitutePage(reason)))
            attention << Tr::tr("%1 (%2): %3. These responses are not indexed, and existing documents stay.")
                             .arg(Tr::tr(label), nameOf(reason), QString::number(count));
    }
}

QString describeRemovals(Database &database, const CrawlRecord &crawl)
{
    QString count = Tr::tr("Documents that wait for you to approve their removal: %1.").arg(crawl.removals);
    if (crawl.alarm == Alarm::None)
        return count;
    QStringList origins;
    for (const std::string &origin : removals::findOriginsWithMassLoss(database, crawl, removals::lossCauses))
        origins << toQString(origin);
    const QString cause =
        crawl.alarm == Alarm::LargeCleanUp ? Tr::tr("More than a fifth of the documents were not found again.")
        : origins.isEmpty()
            ? Tr::tr("More than a fifth of the documents are gone, or hidden by an outage or a login.")
            : Tr::tr("More than a fifth of the documents of %1 are gone, or hidden by an outage or a login.")
                  .arg(origins.mid(0, mostExamples).join(", "));
    return Tr::tr("%1 The old copies stay, and nothing is flushed. %2").arg(cause, count);
}

QStringList attentionFor(Database &database, const CrawlRecord &crawl)
{
    QStringList attention;
    if (crawl.pauseCause == PauseCause::FullDisk)
        attention << Tr::tr(
            "Paused because the workspace's disk is nearly full. Free some space, or delete results, and then resume.");
    if (const int64_t queued = crawl.tally[Outcome::Queued]; queued > 0 && crawl.isAtPageLimit()) {
        attention << Tr::tr("The page limit (maxPages) of %1 is reached. URLs still queued: %2. "
                            "Resume with a higher limit to go on.")
                         .arg(crawl.maxPages)
                         .arg(queued);
    }
    if (const int64_t capped = crawl.tally[Reason::HostCap])
        attention << Tr::tr("URLs left out by the limit per host (crawlingDomMaxPages): %1.").arg(capped);
    if (const int64_t empty = crawl.tally[Reason::IndexedEmpty])
        attention
            << Tr::tr("Pages that are empty without JavaScript: %1. To read them, set renderer=chrome.").arg(empty);
    if (const int64_t actions = crawl.tally[Reason::Action])
        attention
            << Tr::tr("URLs held because they look like actions, such as logging out (holdActions): %1.").arg(actions);
    if (crawl.removals > 0)
        attention << describeRemovals(database, crawl);
    addRejectedResponses(crawl, attention);
    for (const QString &fault : linesOf(crawl.listFaults))
        attention << Tr::tr("Left out of the list. %1").arg(fault);
    addHolds(database, crawl, attention);
    addFailedStarts(database, crawl, attention);
    if (crawl.state == CrawlState::Failed && attention.isEmpty())
        attention << Tr::tr("No start point led to a page.");
    return attention;
}

} // namespace

CrawlStatus statusOf(Database &database, const CrawlRecord &crawl)
{
    CrawlStatus status{.handle = crawl.handle,
                       .name = crawl.name,
                       .state = crawl.state,
                       .started = crawl.started,
                       .bytes = crawl.bytes,
                       .duration = crawl.duration,
                       .maxPages = crawl.maxPages,
                       .removals = crawl.removals,
                       .removedCount = crawl.removedCount,
                       .alarm = crawl.alarm,
                       .hasResult = crawl.tally.hasResult(),
                       .pages = crawl.tally.pages(),
                       .attention = attentionFor(database, crawl),
                       .notes = linesOf(crawl.notes),
                       .wasInterrupted = crawl.pauseCause == PauseCause::EndOfProgram,
                       .lacksSpace = crawl.pauseCause == PauseCause::FullDisk,
                       .responses = crawl.responses,
                       .responseTime = std::chrono::round<Milliseconds>(crawl.responseTime)};
    for (const Outcome outcome : allOutcomes)
        status.counts.at(size_t(outcome)) = crawl.tally[outcome];
    if (crawl.removedCount > 0)
        status.notes << Tr::tr("Documents that this crawl has removed from the index: %1. A rollback to an earlier "
                               "crawl restores them.")
                            .arg(crawl.removedCount);
    status.traps = traps::all(database, crawl.id);
    QStringList kinds;
    for (const Trap &trap : status.traps) {
        if (trap.held > 0 && !kinds.contains(labelOf(trap.kind)))
            kinds << labelOf(trap.kind);
    }
    if (!kinds.isEmpty())
        status.attention << Tr::tr("URLs held as suspected traps (%1): %2. Release or exclude them.")
                                .arg(kinds.join(", "))
                                .arg(crawl.tally[Reason::Trap]);
    if (crawl.tally[Reason::StartMoved] > 0) {
        for (const UrlRow &start :
             views::startPoints(database, crawl.id, Role::Start, Reason::StartMoved, mostExamples))
            status.notes << Tr::tr("The start point %1 moved to %2")
                                .arg(start.url, toQString(removeSessionIds(start.verdict.detail)));
    }
    return status;
}

CrawlStatus storedStatus(Database &database, CrawlRecord crawl, const std::optional<HostQuery> &query)
{
    if (crawl.state == CrawlState::Running) {
        crawl.state = CrawlState::Paused;
        crawl.pauseCause = PauseCause::EndOfProgram;
    }
    CrawlStatus status = statusOf(database, crawl);
    if (!query)
        return status;
    HostSurvey survey(crawl, crawls::siteStates(database, crawl.id));
    for (const OriginRecord &origin : crawls::origins(database, crawl.id))
        survey.add(origin);
    survey.fill(status, *query);
    status.changes = changes::latest(database, crawl.id, mostChangesListed);
    return status;
}

Result<std::vector<CrawlRecord>> crawlsNamed(Database &database, const QString &handle)
{
    if (handle.isEmpty())
        return crawls::all(database);
    const Result<CrawlRecord> crawl = crawls::find(database, handle);
    return crawl.transform([](const CrawlRecord &record) { return std::vector{record}; });
}

} // namespace cw
