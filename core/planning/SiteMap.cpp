#include "planning/SiteMap.h"

#include "base/Ascii.h"
#include "parse/DocumentReading.h"
#include "store/Crawls.h"

#include <algorithm>

namespace cw {

namespace {

void addContent(SiteMap &map, MapPage &page, Content content)
{
    page.size = content.size;
    page.isParsed = content.isParsed;
    page.needsScripts = content.needsScripts;
    page.robots = content.page.robots;
    page.mediaType = std::move(content.mediaType);
    page.canonical = std::move(content.page.canonical);
    page.fingerprint = std::move(content.fingerprint);
    page.links.reserve(size_t(std::ranges::count(content.page.links, '\n')));
    LinkListReader links(content.page.links);
    while (const auto link = links.next()) {
        if (const Node target = map.urls.intern(link->url); target != noNode)
            page.links.push_back({target, link->kind, link->nofollow, link->isInIgnoredPart, link->isAction});
    }
}

void addPages(SiteMap &map, Database &database, CrawlId crawl)
{
    Statement rows =
        database.run("SELECT url.text, reason, detail, purpose, coalesce(version.status, visit.status), visit.version, "
                     "source, reading, has_text, has_anchor_text, has_body, "
                     "coalesce((SELECT confirmed FROM latest WHERE latest.url = visit.url), time), elapsed FROM visit "
                     "CROSS JOIN url ON url.id = visit.url "
                     "LEFT JOIN version ON version.id = visit.version WHERE crawl = ? AND outcome NOT IN (?, ?, ?) AND "
                     "purpose != ? AND reason != ? AND (visit.version OR outcome = ? OR reason = ?)",
                     crawl, Outcome::Queued, Outcome::Rejected, Outcome::Held, Purpose::UrlOnly, Reason::NotCached,
                     Outcome::Failed, Reason::Checked);
    while (rows.next()) {
        const Node node = map.urls.intern(rows.bytes());
        Verdict verdict{rows.number<Reason>(), rows.bytes()};
        const bool hasFailed = verdict.outcome() == Outcome::Failed;
        // A link that was only checked says less than an older load of its page.
        const MapPage *newer = map.pageAt(node);
        if (node == noNode || (newer && (newer->failure || newer->version != VersionId::None)))
            continue;
        MapPage page{node,
                     hasFailed ? std::optional(std::move(verdict)) : std::nullopt,
                     rows.number<Purpose>(),
                     rows.number<int>(),
                     rows.number<VersionId>(),
                     {rows.number<uint64_t>(), rows.number<uint64_t>(), rows.number<bool>(), rows.number<bool>(),
                      rows.number<bool>()},
                     rows.time(),
                     rows.number<Milliseconds>()};
        if (page.version != VersionId::None)
            addContent(map, page, versions::content(database, page.version, versions::Text::Skip));
        map.pageIndexes.resize(map.urls.size(), noNode);
        if (newer) {
            map.pages[map.pageIndexes[node]] = std::move(page);
        } else {
            map.pageIndexes[node] = uint32_t(map.pages.size());
            map.pages.push_back(std::move(page));
        }
    }
}

void addFolders(SiteMap &map)
{
    for (Node node = 0; node < map.urls.size(); ++node)
        map.folders.push_back(map.tree.add(Location::of(map.urls[node].href())));
    const std::vector<FolderTree::Folder> &folders = map.tree.folders();
    // Loaded pages weigh more, so that the site comes before those that it only links to.
    std::vector<int64_t> weights(folders.size());
    for (Node node = 0; node < map.urls.size(); ++node)
        weights[map.folders[node]] += map.pageAt(node) ? 1000 : 1;
    for (size_t folder = folders.size() - 1; folder > 0; --folder)
        weights[folders[folder].parent] += weights[folder];
    map.tree.sortBy(weights);
}

void addParameters(SiteMap &map)
{
    StringMap<std::pair<MapParameter, std::unordered_set<uint64_t>>> byName;
    for (Node node = 0; node < map.urls.size(); ++node) {
        const Url &url = map.urls[node];
        if (url.query().empty() || !map.origins.contains(url.origin()))
            continue;
        for (std::string_view rest = url.query().substr(1); !rest.empty();) {
            std::string_view value = ascii::takeUntil(rest, '&');
            auto &[parameter, values] = byName[ascii::lowered(ascii::takeUntil(value, '='))];
            parameter.urls += std::exchange(parameter.example, node) != node;
            values.insert(hash64(value));
        }
    }
    for (auto &[name, entry] : byName) {
        if (!name.empty())
            map.parameters.push_back({name, entry.first.urls, std::ssize(entry.second), entry.first.example});
    }
    std::ranges::sort(map.parameters, {}, [](const MapParameter &parameter) {
        return std::pair(-parameter.urls, std::string_view(parameter.name));
    });
}

} // namespace

std::vector<CrawlId> crawlsOfSite(Database &database, const Policy &policy)
{
    constexpr size_t mostCrawls = 10;
    StringSet sites;
    for (const StartPoint &start : policy.startPoints())
        sites.emplace(start.url.site());
    std::vector<CrawlId> found;
    for (Statement crawls = database.run("SELECT id FROM crawl ORDER BY id DESC");
         found.size() < mostCrawls && crawls.next();) {
        const auto crawl = crawls.number<CrawlId>();
        for (Statement rows = database.run("SELECT site FROM origin WHERE crawl = ? AND done + failed > 0", crawl);
             rows.next();) {
            if (sites.contains(rows.bytes())) {
                found.push_back(crawl);
                break;
            }
        }
    }
    return found;
}

SiteMap readSiteMap(Database &database, std::vector<CrawlId> crawls)
{
    SiteMap map{std::move(crawls)};
    for (const CrawlId crawl : map.crawls) {
        addPages(map, database, crawl);
        for (const OriginRecord &origin : crawls::origins(database, crawl)) {
            if (auto facts = findOriginFacts(database, origin.text))
                map.origins.emplace(origin.text, std::move(*facts));
        }
    }
    map.pageIndexes.resize(map.urls.size(), noNode);
    addFolders(map);
    addParameters(map);
    for (const MapPage &page : map.pages) {
        if (page.needsScripts)
            map.emptyPages.push_back(page.node);
    }
    return map;
}

std::optional<Page> parseStoredCopy(Database &database, const MapPage &page, const Url &url,
                                    const ParseOptions &options)
{
    const StoredCopy copy = versions::copy(database, page.version);
    if (copy.compressedBody.empty())
        return std::nullopt;
    const std::string body = versions::unpacked(copy.compressedBody);
    const ContentType type = copy.type();
    if (formatOf(type, body) != Format::Document)
        return parsePage(body, type, url, options);
    DocumentReading reading = readInHelper({body, url.href(), options.text});
    return reading.fault == DocumentFault::None ? std::optional(std::move(reading.page)) : std::nullopt;
}

} // namespace cw
