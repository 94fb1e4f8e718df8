#include "engine/Discovery.h"

#include "policy/Departure.h"
#include "store/Series.h"
#include "url/Host.h"

namespace cw {

Discovery::Discovery(Database &database, const CrawlRecord &crawl, const RunPointer &run, Frontier &frontier)
    : m_database(database), m_crawl(crawl), m_run(run), m_frontier(frontier),
      m_scope(visits::scopeOf(database, crawl.id, run->policy))
{
}

void Discovery::forgetRanks()
{
    m_scope = visits::scopeOf(m_database, m_crawl.id, m_run->policy);
    m_seen = SeenCache();
}

void Discovery::addStartPoints(const std::function<void()> &meanwhile)
{
    constexpr size_t pointsInARow = 8192;
    for (size_t count = 0; const auto &[url, arrival] : m_run->policy.startPoints()) {
        offer(url.locator(), arrival, UrlId::None);
        if (++count % pointsInARow == 0 && meanwhile)
            meanwhile();
    }
    followImproved();
}

void Discovery::addKnownPages()
{
    const std::string tag = series::tagOf(m_crawl.series);
    for (Statement rows = m_database.run("SELECT text, depth FROM document CROSS JOIN url ON url.id = document.url "
                                         "WHERE instr(series, CAST(? AS TEXT)) AND NOT EXISTS (SELECT 1 FROM visit "
                                         "WHERE crawl = ? AND visit.url = document.url AND outcome != ?)",
                                         tag, m_crawl.id, Outcome::Rejected);
         rows.next();) {
        const std::string url = rows.bytes();
        offer(url, {.depth = int(std::min(rows.number(), m_run->policy.profile().maxDepth))}, UrlId::None);
    }
    followImproved();
}

void Discovery::follow(const Visit &visit, const Url &url, const Page &page)
{
    offerLinks(visit, url, page);
    followImproved();
}

void Discovery::followAgain()
{
    const auto hasLinks = [](Reason reason) {
        const Outcome outcome = outcomeOf(reason);
        return outcome == Outcome::Indexed || outcome == Outcome::Loaded || outcome == Outcome::Known ||
               outcome == Outcome::Redirected;
    };
    visits::forEach(m_database, m_crawl.id, hasLinks, [this](const VisitedUrl &page) {
        m_improved.push_back(page.visit.url);
        followImproved();
        return true;
    });
}

/// At any time, whether or not the visit's task is handed out.
void Discovery::judgeAgain(Visit &visit, const Url &url)
{
    if (visit.origin == OriginId::None)
        m_frontier.judgeAgain(visit, url, m_scope);
    else if (visit.purpose != Purpose::Page || visit.arrival.kind == LinkKind::Sitemap)
        m_frontier.repurpose(visit, url, m_scope);
}

void Discovery::offerLinks(const Visit &visit, const Url &url, const Page &page)
{
    const Departure departure(rules(), url, visit.arrival, visit.purpose, page.robots);
    if (departure.widensRange(visit.verdict.outcome()) && m_scope.addStart(url))
        reconsiderSite(url, Reason::OutOfRange);
    LinkListReader links(page.links);
    for (auto link = links.next(); link && departure.follows(*link); link = links.next())
        offer(link->url, departure.along(*link), visit.url);
}

void Discovery::offer(std::string_view locator, const Arrival &arrival, UrlId referrer)
{
    const std::string_view text = m_run->policy.normaliser().normalise(locator, m_normalised);
    const uint32_t rank = rules().rankOf(arrival);
    if (!m_seen.improves(text, rank))
        return;

    const auto [id, isNew] = urls::intern(m_database, text);
    std::optional<Visit> known = isNew ? std::nullopt : visits::find(m_database, m_crawl.id, id);
    const auto url = Url::parse(text);
    if (!url || (known && rank >= rules().rankOf(known->arrival)))
        return;
    const bool mayAdmitHost = m_crawl.tally[Reason::NewHost] > 0 && m_frontier.acceptedOn(url->host()) == 0;
    Visit visit = known.value_or(Visit{.url = id, .arrival = arrival, .referrer = referrer});
    if (known) {
        m_frontier.setArrival(visit, arrival, referrer);
        judgeAgain(visit, *url);
        if (visit.version != VersionId::None)
            m_improved.push_back(id);
    } else {
        m_frontier.add(visit, *url, m_scope);
        if (visit.origin != OriginId::None)
            m_frontier.traps().detector().noteFound(*url);
    }
    if (mayAdmitHost && m_frontier.acceptedOn(url->host()) > 0)
        reconsiderSite(*url, Reason::NewHost);
}

void Discovery::followImproved()
{
    for (; !m_improved.empty(); m_improved.pop_front()) {
        const auto visit = visits::find(m_database, m_crawl.id, m_improved.front());
        if (visit && visit->version != VersionId::None)
            offerLinks(*visit, urls::get(m_database, visit->url),
                       versions::content(m_database, visit->version, versions::Text::Skip).page);
    }
}

/// Other pages may have linked to a site before it was let in.
void Discovery::reconsiderSite(const Url &url, Reason reason)
{
    for (const char *prefix : {"http://", "https://", "http://www.", "https://www."}) {
        for (const UrlId passedOver :
             visits::passedOverWithPrefix(m_database, m_crawl.id, reason, prefix + std::string(siteName(url.host())))) {
            if (auto visit = visits::find(m_database, m_crawl.id, passedOver))
                judgeAgain(*visit, urls::get(m_database, passedOver));
        }
    }
}

} // namespace cw
