#include "planning/Replay.h"

#include "engine/ContentVerdicts.h"
#include "planning/PagePredictor.h"
#include "policy/Departure.h"
#include "policy/TrapHolder.h"

namespace cw {

namespace {

/// Does in memory what Discovery and Frontier do in the workspace, with the responses in the order of their requests.
class Walk
{
public:
    Walk(Prediction &prediction, Database *database)
        : m_result(prediction), m_map(*prediction.map), m_policy(prediction.run->policy), m_profile(m_policy.profile()),
          m_rules(m_policy.links()), m_predictor(m_map, *prediction.run, database), m_states(m_map.urls.size())
    {
        m_result.scope = m_policy.initialScope();
        m_result.entries.resize(m_map.urls.size());
        m_result.pageIndexes = m_map.pageIndexes;
        // After a parameter is newly stripped, a page that was loaded with it stands in for the plain URL.
        for (const MapPage &page : m_map.pages) {
            if (const Node plain = normalFormOf(page.node); plain != noNode && m_result.pageIndexes[plain] == noNode)
                m_result.pageIndexes[plain] = m_map.pageIndexes[page.node];
        }
    }

    bool run(const ReplayProgress &progress)
    {
        for (const auto &[url, arrival] : m_policy.startPoints())
            offer(intern(url.locator()), arrival, noNode);
        for (int64_t steps = 1; !m_queue.empty() || judgePassedOver(); ++steps) {
            if (steps % 256 == 0 && progress && !progress(m_pages))
                return false;
            const Node node = m_queue.front();
            m_queue.pop_front();
            request(node);
            for (; !m_improved.empty(); m_improved.pop_front())
                follow(m_improved.front());
        }
        m_result.traps = m_traps.all();
        return true;
    }

private:
    struct State {
        Node normalForm = noNode;
        Purpose purpose = Purpose::Page;
        bool isAccepted = false;
        bool isQueued = false;
        bool hasLinks = false;
    };

    Node intern(std::string_view href)
    {
        if (const Node known = m_map.urls.find(href); known != noNode)
            return known;
        const Node extra = m_result.extraUrls.intern(href);
        const size_t size = m_map.urls.size() + m_result.extraUrls.size();
        m_states.resize(size);
        m_result.entries.resize(size);
        m_result.pageIndexes.resize(size, noNode);
        return extra == noNode ? noNode : extra + Node(m_map.urls.size());
    }

    Node normalFormOf(Node node)
    {
        if (node != noNode && m_states[node].normalForm == noNode) {
            const std::string &href = m_result.urlOf(node).href();
            const std::string_view text = m_policy.normaliser().normalise(href, m_normalised);
            const Node normal = text == href ? node : intern(text);
            m_states[node].normalForm = normal;
        }
        return node == noNode ? noNode : m_states[node].normalForm;
    }

    void setVerdict(Node node, const Verdict &verdict)
    {
        Prediction::Entry &entry = m_result.entries[node];
        entry.reason = verdict.reason;
        entry.detail = 0;
        if (verdict.detail.empty())
            return;
        const auto [detail, isNew] = m_detailIndexes.try_emplace(verdict.detail, uint32_t(m_result.details.size()));
        if (isNew)
            m_result.details.push_back(verdict.detail);
        entry.detail = detail->second;
    }

    void offer(Node target, const Arrival &arrival, Node referrer)
    {
        const Node node = normalFormOf(target);
        const uint32_t rank = m_rules.rankOf(arrival);
        if (node == noNode || rank >= m_result.entries[node].rank)
            return;
        Prediction::Entry &entry = m_result.entries[node];
        const bool isNew = !entry.isReached();
        entry.arrival = arrival;
        entry.rank = rank;
        entry.referrer = referrer;
        judge(node);
        if (isNew && m_states[node].isAccepted)
            m_traps.detector().noteFound(m_result.urlOf(node));
        if (m_states[node].hasLinks)
            m_improved.push_back(node);
    }

    void judge(Node node)
    {
        State &state = m_states[node];
        Prediction::Entry &entry = m_result.entries[node];
        if (state.isAccepted && state.purpose == Purpose::Page && entry.arrival.kind != LinkKind::Sitemap)
            return;
        const Url &url = m_result.urlOf(node);
        int64_t uncounted = 0;
        int64_t &onHost = m_profile.capHosts || m_profile.filterHostsByDepth ? m_acceptedByHost[url.host()] : uncounted;
        const Verdict verdict = m_rules.judgeLink(url, entry.arrival, m_result.scope, onHost - state.isAccepted);
        const bool isAccepted = verdict.outcome() == Outcome::Queued;
        if (state.isAccepted && (!isAccepted || purposeOf(verdict.reason) == state.purpose))
            return;
        setVerdict(node, verdict);
        entry.isUnknown = false;
        entry.isUncertain = verdict.reason == Reason::HostCap;
        if (!isAccepted)
            return;
        m_mayAdmitMore |= m_profile.filterHostsByDepth && onHost == 0;
        onHost += !std::exchange(state.isAccepted, true);
        state.purpose = purposeOf(verdict.reason);
        state.hasLinks = false;
        if (!std::exchange(state.isQueued, true))
            m_queue.push_back(node);
    }

    /// Other pages may have linked to a site before it was let in. Returns whether that queued any.
    bool judgePassedOver()
    {
        if (!std::exchange(m_mayAdmitMore, false))
            return false;
        for (Node node = 0; node < m_states.size(); ++node) {
            const Reason reason = m_result.entries[node].reason;
            if (reason == Reason::OutOfRange || reason == Reason::NewHost || m_states[node].purpose == Purpose::Check)
                judge(node);
        }
        return !m_queue.empty();
    }

    void request(Node node)
    {
        m_states[node].isQueued = false;
        const Purpose purpose = m_states[node].purpose;
        const Url &url = m_result.urlOf(node);
        const Arrival arrival = m_result.entries[node].arrival;
        if (const auto trap = arrival.role == Role::Start ? std::nullopt : m_traps.holderOf(url)) {
            setVerdict(node, {Reason::Trap, std::string(*trap)});
            m_traps.count(*trap, 1);
            m_result.entries[node].isUncertain = true;
        } else if (m_profile.maxPages > 0 && m_pages >= m_profile.maxPages) {
            m_result.entries[node].isUncertain = true;
        } else if (const RobotsRules *robots =
                       asksForSitemapsOfSite(url, purpose) ? m_predictor.robotsOf(url) : nullptr) {
            followSitemapsOfSite(node, *robots);
        } else if (const auto refusal = m_predictor.refusal(url, arrival, purpose)) {
            setVerdict(node, *refusal);
        } else {
            load(node, url, arrival, purpose);
        }
    }

    void followSitemapsOfSite(Node node, const RobotsRules &robots)
    {
        const std::vector<std::string> sitemaps = sitemapsNamedIn(robots, m_profile);
        setVerdict(node, {Reason::Sitemap, std::to_string(sitemaps.size())});
        for (const std::string &sitemap : sitemaps) {
            if (const auto target = Url::parse(sitemap, &m_result.urlOf(node))) {
                const Node named = intern(target->locator());
                offer(named, LinkRules::along({.kind = LinkKind::Sitemap}, m_result.entries[node].arrival, {}), node);
            }
        }
    }

    void load(Node node, const Url &url, const Arrival &arrival, Purpose purpose)
    {
        const MapPage *page = m_result.pageAt(node);
        const auto answer = m_predictor.answer(url, arrival, purpose, page);
        if (!answer) {
            m_result.entries[node].isUnknown = true;
            m_pages += purpose == Purpose::Page;
            return;
        }
        setVerdict(node, answer->verdict);
        m_result.entries[node].isUncertain = answer->isUncertain || (page && page->node != node);
        m_pages += countsAsPage(answer->verdict.reason);
        if (!page || page->version == VersionId::None || purpose == Purpose::UrlOnly ||
            answer->verdict.reason == Reason::NotCached)
            return;
        m_states[node].hasLinks = true;
        m_traps.detector().beginPage(
            url, m_profile.holdTraps && purpose == Purpose::Page ? std::string_view(page->fingerprint) : "");
        follow(node);
        if (auto trap = m_traps.detector().endPage(url))
            m_traps.add(std::move(*trap));
    }

    void follow(Node node)
    {
        const MapPage *page = m_result.pageAt(node);
        if (!m_states[node].hasLinks)
            return;
        const Url &url = m_result.urlOf(node);
        const Departure departure(m_rules, url, m_result.entries[node].arrival, m_states[node].purpose, page->robots);
        if (departure.widensRange(outcomeOf(m_result.entries[node].reason)))
            m_mayAdmitMore |= m_result.scope.addStart(url);
        for (const MapLink &stored : m_predictor.linksOf(*page)) {
            // The text seldom matters to the arrival, and reading it costs more than all the rest.
            const std::string_view text = stored.kind == LinkKind::Redirect || m_rules.startsInFileTree()
                                              ? std::string_view(m_map.urls[stored.target].href())
                                              : "";
            const Link link{text, stored.kind, stored.nofollow, {}, stored.isInIgnoredPart, stored.isAction};
            if (!departure.follows(link))
                return;
            offer(stored.target, departure.along(link), node);
        }
    }

    Prediction &m_result;
    const SiteMap &m_map;
    const Policy &m_policy;
    const Profile &m_profile;
    const LinkRules &m_rules;
    PagePredictor m_predictor;
    TrapHolder m_traps;
    std::vector<State> m_states;
    std::deque<Node> m_queue;
    std::deque<Node> m_improved;
    std::unordered_map<std::string_view, int64_t> m_acceptedByHost;
    StringMap<uint32_t> m_detailIndexes;
    std::string m_normalised;
    int64_t m_pages = 0;
    bool m_mayAdmitMore = false;
};

} // namespace

std::shared_ptr<const Prediction> replay(std::shared_ptr<const SiteMap> map, RunPointer run, Database *database,
                                         const ReplayProgress &progress)
{
    auto prediction = std::make_shared<Prediction>(Prediction{std::move(map), std::move(run)});
    return Walk(*prediction, database).run(progress) ? prediction : nullptr;
}

} // namespace cw
