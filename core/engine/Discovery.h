#pragma once

#include "engine/Frontier.h"
#include "engine/SeenCache.h"

namespace cw {

/// Turns start points and links into visits.
///
/// A visit keeps its best arrival (LinkRules::rankOf). When a better one turns up, the visit and its stored links are
/// judged again, so the result does not depend on the order in which responses came.
class Discovery
{
public:
    /// `run` is the crawl's present one, and may be replaced between calls.
    Discovery(Database &database, const CrawlRecord &crawl, const RunPointer &run, Frontier &frontier);

    const Scope &scope() const { return m_scope; }

    /// `meanwhile` is called now and then, if there are many.
    void addStartPoints(const std::function<void()> &meanwhile = {});
    /// The documents of the crawl's series that no link has led to.
    void addKnownPages();
    void follow(const Visit &visit, const Url &url, const Page &page);
    /// After a change of the rules that ranks and the range depend on.
    void forgetRanks();
    /// Offers the stored links of every loaded page again.
    void followAgain();

private:
    void offerLinks(const Visit &visit, const Url &url, const Page &page);
    void offer(std::string_view locator, const Arrival &arrival, UrlId referrer);
    void followImproved();
    void judgeAgain(Visit &visit, const Url &url);
    const LinkRules &rules() const { return m_run->policy.links(); }
    void reconsiderSite(const Url &url, Reason reason);

    Database &m_database;
    const CrawlRecord &m_crawl;
    const RunPointer &m_run;
    Frontier &m_frontier;
    Scope m_scope;
    SeenCache m_seen;
    std::deque<UrlId> m_improved; ///< Loaded pages whose links are due to be offered again.
    std::string m_normalised;
};

} // namespace cw
