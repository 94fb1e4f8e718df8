#include "store/PageDetails.h"

#include "base/Tr.h"
#include "store/Crawls.h"

namespace cw {

namespace {

CrawlId crawlOf(Database &database, const PageAddress &address, UrlId url)
{
    if (!address.handle.isEmpty())
        return crawls::idOf(database, address.handle);
    return database.number<CrawlId>(
        "SELECT id FROM crawl WHERE EXISTS (SELECT 1 FROM visit JOIN document USING (url, version) "
        "WHERE crawl = id AND url = ?) ORDER BY id DESC",
        url);
}

std::vector<PageDetails::Hop> redirectsThrough(Database &database, CrawlId crawl, const CrawlLinks &links, Visit first)
{
    for (int hops = 0; hops < LinkRules::mostHops; ++hops) {
        const auto referrer = visits::find(database, crawl, first.referrer);
        if (!referrer || referrer->verdict.outcome() != Outcome::Redirected)
            break;
        first = *referrer;
    }
    std::vector<PageDetails::Hop> chain;
    for (const QString &url : links.follow(first).urls)
        chain.push_back(
            {url, visits::find(database, crawl, urls::find(database, url.toStdString())).value_or(Visit()).status});
    if (!chain.empty())
        chain.insert(chain.begin(), {toQString(urls::get(database, first.url).href()), first.status});
    return chain;
}

} // namespace

PageDetails pageDetails(Database &database, const PageAddress &address)
{
    const UrlId url = urls::find(database, address.url.toStdString());
    const CrawlId crawl = crawlOf(database, address, url);
    PageDetails details{visits::find(database, crawl, url).value_or(Visit())};
    VersionId version = details.visit.version;
    std::string otherTerms;
    if (Statement row =
            database.run("SELECT collections, version, other_terms FROM document WHERE url = ? AND version != 0", url);
        row.next()) {
        details.collections = row.text();
        if (address.handle.isEmpty()) {
            version = row.number<VersionId>();
            otherTerms = row.bytes();
        }
    }
    if (details.visit.referrer != UrlId::None)
        details.referrer = toQString(urls::get(database, details.visit.referrer).href());
    CrawlLinks links(database, crawl);
    details.redirects = redirectsThrough(database, crawl, links, details.visit);
    if (version == VersionId::None)
        return details;

    Page &page = details.content.emplace(versions::content(database, version, versions::Text::Read)).page;
    page.terms += otherTerms;
    const StoredCopy copy = versions::copy(database, version);
    details.receipt = copy.receipt;
    if (const std::string body = versions::unpacked(copy.compressedBody); !body.empty() && !beginsAsDocument(body)) {
        std::string storage;
        details.source = toQString(page.charset.decode(body, storage));
    }
    links.forEachFrom(urls::get(database, url), version, [&details](const LinkRow &link) {
        if (details.linksOut.size() < mostLinksShown)
            details.linksOut.push_back(link);
    });
    return details;
}

std::vector<LinkRow> linksInto(Database &database, const PageAddress &address)
{
    std::vector<LinkRow> found;
    if (const UrlId url = urls::find(database, address.url.toStdString()); url != UrlId::None) {
        CrawlLinks(database, crawlOf(database, address, url))
            .forEachTo(urls::get(database, url), mostLinksShown,
                       [&found](const LinkRow &link) { found.push_back(link); });
    }
    return found;
}

} // namespace cw
