#include "planning/PagePredictor.h"

#include "engine/ContentVerdicts.h"
#include "engine/TaskSupply.h"
#include "policy/Departure.h"

namespace cw {

PagePredictor::PagePredictor(const SiteMap &map, const Run &run, Database *database)
    : m_map(map), m_run(run), m_policy(run.policy), m_database(database)
{
}

const PagePredictor::Origin *PagePredictor::originOf(const Url &url)
{
    if (const auto known = m_origins.find(url.origin()); known != m_origins.end())
        return &known->second;
    const auto facts = m_map.origins.find(url.origin());
    if (facts == m_map.origins.end())
        return nullptr;
    Origin origin{RobotsRules::parse(facts->second.robotsTxt, m_policy.identity().robotsToken)};
    const auto overridden = m_policy.hosts().overrideFor(url.host());
    if (const auto address = overridden ? overridden : facts->second.address)
        origin.filter = m_policy.hosts().judgeHost(*address, m_run.countries ? m_run.countries->codeOf(*address) : "");
    return &m_origins.emplace(url.origin(), std::move(origin)).first->second;
}

const RobotsRules *PagePredictor::robotsOf(const Url &url)
{
    const Origin *origin = originOf(url);
    return origin ? &origin->robots : nullptr;
}

std::optional<Verdict> PagePredictor::refusal(const Url &url, const Arrival &arrival, Purpose purpose)
{
    const bool staysOffline = purpose == Purpose::UrlOnly || m_policy.profile().cachePolicy == CachePolicy::CacheOnly;
    const Origin *origin = staysOffline ? nullptr : originOf(url);
    if (!origin)
        return std::nullopt;
    Verdict verdict = origin->filter.reason != Reason::Queued && arrival.role != Role::Start
                          ? origin->filter
                          : m_policy.judgeRequest(url, arrival, origin->robots);
    return verdict.reason == Reason::Queued ? std::nullopt : std::optional(std::move(verdict));
}

std::optional<PagePredictor::Answer> PagePredictor::answer(const Url &url, const Arrival &arrival, Purpose purpose,
                                                           const MapPage *page)
{
    if (purpose == Purpose::UrlOnly)
        return Answer{judgeByUrl(m_policy, url, arrival)};
    if (m_policy.profile().cachePolicy == CachePolicy::CacheOnly && (!page || !page->extraction.body))
        return Answer{{Reason::NotCached}};
    // Under a browser, such a page would be another.
    if (!page || (page->needsScripts && purpose == Purpose::Page && m_policy.hosts().renders(url)))
        return std::nullopt;
    if (page->failure && page->status == 401 && m_policy.logins().isLoggedInAt(url))
        return std::nullopt;
    if (page->failure)
        return Answer{*page->failure};
    if (purpose == Purpose::Check && !isRedirect(page->status))
        return Answer{{Reason::Checked}};
    if (page->purpose != purpose && !isRedirect(page->status))
        return std::nullopt;
    if (purpose == Purpose::Sitemap && !isRedirect(page->status))
        return Answer{{Reason::Sitemap, std::to_string(page->links.size())}};

    const bool isComplete = readContent(url, *page);
    Verdict verdict = judgeContent(m_policy, url, purpose, arrival, m_content, page->loaded);
    if (verdict.reason == Reason::Redirected && arrival.role == Role::Start &&
        movesStart(url, arrival, purpose, verdict.detail))
        verdict.reason = Reason::StartMoved;
    if (isKnown(arrival, purpose, page->status, page->loaded, m_policy.profile(), m_now)) {
        // A crawl that is not part of the map may have stored it since, with other options.
        const auto latest = versions::latest(*m_database, urls::find(*m_database, url.href()));
        if (latest && latest->extraction.serves(m_run.extractionFor(url, purpose)))
            verdict = asKnown(std::move(verdict));
    }
    // Another login, agent or renderer may be sent something else.
    return Answer{std::move(verdict),
                  !isComplete || page->extraction.source != m_run.extractionFor(url, purpose).source};
}

bool PagePredictor::readContent(const Url &url, const MapPage &page)
{
    if (m_policy.index().needsText() && m_policy.profile().indexText) {
        m_content = versions::content(*m_database, page.version, versions::Text::Read);
        if (!page.isParsed ||
            (page.extraction.text && page.extraction.reading == m_run.extractionFor(url, Purpose::Page).reading))
            return true;
        std::optional<Page> parsed = parseStoredCopy(*m_database, page, url, m_policy.parseOptions());
        if (parsed) {
            m_content.page = std::move(*parsed);
            m_content.page.robots.add(page.robots);
        }
        return parsed.has_value();
    }
    m_content.status = page.status;
    m_content.mediaType = page.mediaType;
    m_content.isParsed = page.isParsed;
    m_content.needsScripts = page.needsScripts;
    m_content.page.robots = page.robots;
    m_content.page.canonical = page.canonical;
    if (isRedirect(page.status)) {
        LinkListBuilder target;
        for (const MapLink &link : page.links)
            target.add({m_map.urls[link.target].href(), link.kind});
        m_content.page.links = target.take();
    }
    return true;
}

std::span<const MapLink> PagePredictor::linksOf(const MapPage &page)
{
    const Url &url = m_map.urls[page.node];
    if (m_policy.profile().ignoredTextKeepsLinks || !page.isParsed || page.purpose != Purpose::Page ||
        page.extraction.reading == m_run.extractionFor(url, Purpose::Page).reading)
        return page.links;
    const std::optional<Page> parsed = parseStoredCopy(*m_database, page, url, m_policy.parseOptions());
    if (!parsed)
        return page.links;
    m_links.clear();
    LinkListReader links(parsed->links);
    while (const auto link = links.next()) {
        if (const Node target = m_map.urls.find(link->url); target != noNode)
            m_links.push_back({target, link->kind, link->nofollow, link->isInIgnoredPart, link->isAction});
    }
    return m_links;
}

} // namespace cw
