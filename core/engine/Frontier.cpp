#include "engine/Frontier.h"

#include "engine/TaskSupply.h"
#include "store/Traps.h"

namespace cw {

namespace {

// Heads are long enough to keep the network busy through a commit, and shrink as more origins share the memory.
constexpr int64_t tasksInAllHeads = 32'768;
constexpr int64_t shortestHead = 8;
constexpr int64_t longestHead = 2048;
// Until a trap shows, the network must not run far ahead into it.
constexpr int64_t cautiousHead = 40;
// A queue is taken level by level, and each level in the order of arrival.
constexpr int64_t placesPerLevel = int64_t(1) << 36;
constexpr int64_t deepestLevel = 64;

int64_t &counterFor(OriginRecord &origin, Outcome outcome)
{
    switch (outcome) {
    case Outcome::Queued: return origin.queued;
    case Outcome::Held: return origin.held;
    case Outcome::Failed: return origin.failed;
    default: return origin.done;
    }
}

} // namespace

Frontier::Frontier(Database &database, CrawlRecord &crawl, const RunPointer &run)
    : m_database(database), m_crawl(crawl), m_run(run), m_siteStates(crawls::siteStates(database, crawl.id)),
      m_depths(history::depths(database, crawl.id)), m_traps(traps::all(database, crawl.id))
{
    for (OriginRecord &record : crawls::origins(database, crawl.id)) {
        const Url url = urls::parseStored(record.text);
        addOrigin(std::move(record), url.host());
    }
}

void Frontier::addOrigin(OriginRecord record, std::string_view host)
{
    int64_t &acceptedOnHost = m_acceptedByHost[std::string(host)];
    acceptedOnHost += record.accepted;
    m_busyOrigins += record.queued > 0;
    m_originIds.emplace(record.text, record.id);
    touch(m_origins.emplace_back(Origin{std::move(record), &acceptedOnHost}));
}

OriginId Frontier::originFor(const Url &url)
{
    if (const auto known = m_originIds.find(url.origin()); known != m_originIds.end())
        return known->second;
    const auto id = OriginId(m_origins.size() + 1);
    addOrigin({id, std::string(url.origin()), std::string(url.site())}, url.host());
    return id;
}

int64_t Frontier::acceptedOn(std::string_view host) const
{
    const auto accepted = m_acceptedByHost.find(host);
    return accepted == m_acceptedByHost.end() ? 0 : accepted->second;
}

Verdict Frontier::judge(const Visit &visit, const Url &url, const Scope &scope) const
{
    Verdict verdict = m_run->policy.links().judgeLink(url, visit.arrival, scope, acceptedOn(url.host()));
    const bool isDropped = !m_siteStates.empty() && stateOf(m_siteStates, url.site()) == SiteState::Dropped;
    return isDropped && verdict.outcome() == Outcome::Queued ? Verdict{Reason::HostDropped} : verdict;
}

void Frontier::setSiteState(const std::string &site, SiteState state)
{
    crawls::saveSiteState(m_database, m_crawl.id, site, state);
    m_siteStates = crawls::siteStates(m_database, m_crawl.id);
}

void Frontier::forEachOrigin(const std::function<void(const OriginRecord &)> &take) const
{
    for (const Origin &origin : m_origins)
        take(origin.record);
}

void Frontier::add(Visit &visit, const Url &url, const Scope &scope)
{
    Verdict verdict = judge(visit, url, scope);
    visit.origin = verdict.outcome() == Outcome::Queued ? originFor(url) : OriginId::None;
    enter(visit, std::move(verdict));
    spread(visit, url);
    visits::insert(m_database, m_crawl.id, visit);
}

void Frontier::spread(Visit &visit, const Url &url)
{
    if (!m_run->policy.profile().spreadOverFolders || visit.verdict.outcome() != Outcome::Queued)
        return;
    visit.sequence = m_crawl.sequence + (deepestLevel + m_spread.roundFor(url, visit.purpose)) * placesPerLevel;
}

void Frontier::setArrival(Visit &visit, const Arrival &arrival, UrlId referrer)
{
    countDepth(visit, -1);
    visit.arrival = arrival;
    visit.referrer = referrer;
    countDepth(visit, 1);
    visits::updateArrival(m_database, m_crawl.id, visit);
}

void Frontier::judgeAgain(Visit &visit, const Url &url, const Scope &scope, IfAccepted ifAccepted)
{
    if (m_out.contains(visit.url))
        return;
    count(visit, -1);
    Verdict verdict = judge(visit, url, scope);
    const bool isAccepted = verdict.outcome() == Outcome::Queued;
    const bool staysRefused = ifAccepted == IfAccepted::KeepRefusal && visit.origin != OriginId::None &&
                              visit.verdict.outcome() != Outcome::Queued;
    if (isAccepted ? staysRefused || visit.verdict.reason == verdict.reason : visit.verdict == verdict) {
        count(visit, 1);
        return;
    }
    visit.origin = isAccepted ? originFor(url) : OriginId::None;
    enter(visit, std::move(verdict));
    spread(visit, url);
    visits::update(m_database, m_crawl.id, visit);
}

void Frontier::repurpose(Visit &visit, const Url &url, const Scope &scope)
{
    count(visit, -1);
    Verdict verdict = judge(visit, url, scope);
    if (verdict.outcome() != Outcome::Queued || purposeOf(verdict.reason) == visit.purpose) {
        count(visit, 1);
        return;
    }
    // A queued visit keeps its place, because its task may be out. The recorder then sees that the purpose has changed.
    const bool isQueued = visit.verdict.outcome() == Outcome::Queued;
    const int64_t place = visit.sequence;
    enter(visit, std::move(verdict));
    if (isQueued)
        visit.sequence = place;
    visits::update(m_database, m_crawl.id, visit);
}

void Frontier::setVerdict(Visit &visit, Verdict verdict)
{
    count(visit, -1);
    enter(visit, std::move(verdict));
    visits::update(m_database, m_crawl.id, visit);
}

bool Frontier::moveToFront(Visit &visit)
{
    if (visit.verdict.outcome() != Outcome::Queued || m_out.contains(visit.url))
        return false;
    visit.sequence = visits::placeInFront(m_database, m_crawl.id, visit.origin);
    visits::update(m_database, m_crawl.id, visit);
    rewind(originOf(visit));
    return true;
}

void Frontier::takeBack(const Visit &visit)
{
    m_out.erase(visit.url);
    --originOf(visit).handedOut;
}

void Frontier::putBack(const Visit &visit)
{
    takeBack(visit);
    rewind(originOf(visit));
}

void Frontier::putBack(const std::vector<UrlId> &recalled)
{
    for (const UrlId url : recalled) {
        Visit visit;
        visit.url = url;
        visit.origin = m_out.at(url);
        putBack(visit);
    }
}

void Frontier::rewind(Origin &origin, int64_t sequence)
{
    origin.lastHandedSequence = std::min(origin.lastHandedSequence, sequence);
    touch(origin);
}

void Frontier::touch(Origin &origin)
{
    if (!std::exchange(origin.isTouched, true))
        m_touched.push_back(&origin);
}

/// Among many hosts, deep links from those that are further on would overtake a host's shallow pages, and all that they
/// lead to would need its depth corrected later. A few hosts keep the plain order of arrival, which the preview
/// repeats.
int64_t Frontier::levelOf(const Visit &visit) const
{
    constexpr size_t fewOrigins = 16;
    return m_origins.size() <= fewOrigins ? 0 : std::min<int64_t>(visit.arrival.depth, deepestLevel);
}

void Frontier::enter(Visit &visit, Verdict verdict)
{
    visit.verdict = std::move(verdict);
    visit.sequence = ++m_crawl.sequence;
    visit.time = wallNow();
    count(visit, 1);
    if (visit.verdict.outcome() == Outcome::Queued) {
        visit.purpose = purposeOf(visit.verdict.reason);
        visit.version = VersionId::None;
        visit.status = 0;
        visit.elapsed = {};
        visit.sequence += levelOf(visit) * placesPerLevel;
        rewind(originOf(visit), visit.sequence - 1);
    }
    // A fault of the host says more than a trap or an action on it.
    if (visit.verdict.outcome() == Outcome::Held) {
        if (OriginRecord &origin = originOf(visit).record; !holdsOnlyItself(visit.verdict.reason) || origin.held == 1)
            origin.hold = visit.verdict;
    }
}

void Frontier::count(const Visit &visit, int64_t change)
{
    m_crawl.tally[visit.verdict.reason] += change;
    if (visit.verdict.reason == Reason::Trap)
        m_traps.count(visit.verdict.detail, change);
    if (visit.origin == OriginId::None)
        return;
    Origin &origin = originOf(visit);
    OriginRecord &record = origin.record;
    m_busyOrigins -= record.queued > 0;
    counterFor(record, visit.verdict.outcome()) += change;
    m_busyOrigins += record.queued > 0;
    record.accepted += change;
    *origin.acceptedOnHost += change;
    countDepth(visit, change);
    touch(origin);
    if (!std::exchange(origin.isUnsaved, true))
        m_unsaved.push_back(&origin);
}

void Frontier::countDepth(const Visit &visit, int64_t change)
{
    const Outcome outcome = visit.verdict.outcome();
    if (outcome == Outcome::Rejected)
        return;
    DepthCount &depth = m_depths.at(std::min(size_t(visit.arrival.depth), m_depths.size() - 1));
    (outcome == Outcome::Queued || outcome == Outcome::Held ? depth.queued : depth.done) += change;
}

std::vector<Task> Frontier::handOut()
{
    std::vector<Task> tasks;
    for (Origin *origin : std::exchange(m_touched, {})) {
        origin->isTouched = false;
        for (bool mayHaveRoom = true; mayHaveRoom && origin->record.queued > origin->handedOut;)
            mayHaveRoom = refill(*origin, tasks);
    }
    return tasks;
}

bool Frontier::refill(Origin &origin, std::vector<Task> &tasks)
{
    const Profile &profile = m_run->policy.profile();
    int64_t head =
        std::clamp(tasksInAllHeads / m_busyOrigins, shortestHead, origin.isCautious ? cautiousHead : longestHead);
    // Such a queue gains URLs at any place.
    if (profile.spreadOverFolders) {
        head = profile.requestsPerHost + 1;
        origin.lastHandedSequence = beforeAll;
    }
    // A short head is refilled by halves, so that a connection has more than a page or two to do.
    if (origin.handedOut > head - std::max(head / 4, std::min(head, shortestHead) / 2))
        return false;
    const int64_t wanted = std::min(head, origin.record.queued) - origin.handedOut;
    // After a rewind, the tasks that are still out come up again.
    const auto isOut = [this](UrlId url) { return m_out.contains(url); };
    bool hasHeld = false;
    origin.isCautious = false;
    for (const QueuedUrl &queued :
         visits::queuedAfter(m_database, m_crawl.id, origin.record.id, origin.lastHandedSequence, wanted, isOut)) {
        Task task = makeTask(m_database, *m_run, m_crawl, queued);
        const bool mayBeTrap = profile.holdTraps && task.arrival.role != Role::Start && !task.isUrgent;
        const auto trap = mayBeTrap ? m_traps.holderOf(task.url) : std::nullopt;
        origin.isCautious = mayBeTrap && !trap && m_traps.detector().isUnproven(task.url);
        if (origin.handedOut >= (origin.isCautious ? std::min(head, cautiousHead) : head))
            break;
        origin.lastHandedSequence = queued.sequence;
        if (!trap) {
            m_out.emplace(queued.url, origin.record.id);
            ++origin.handedOut;
            tasks.push_back(std::move(task));
        } else if (auto visit = visits::find(m_database, m_crawl.id, queued.url)) {
            setVerdict(*visit, {Reason::Trap, std::string(*trap)});
            hasHeld = true;
        }
    }
    return hasHeld;
}

void Frontier::save()
{
    traps::save(m_database, m_crawl.id, m_traps.all());
    history::saveDepths(m_database, m_crawl.id, m_depths);
    for (Origin *origin : std::exchange(m_unsaved, {})) {
        origin->isUnsaved = false;
        crawls::saveOrigin(m_database, m_crawl.id, origin->record);
    }
}

} // namespace cw
