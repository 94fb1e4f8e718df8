#pragma once

#include "planning/FolderTree.h"
#include "planning/UrlTable.h"
#include "policy/Policy.h"
#include "store/OriginFacts.h"
#include "store/Versions.h"

#include <span>

namespace cw {

struct MapLink {
    Node target;
    LinkKind kind;
    bool nofollow;
    bool isInIgnoredPart;
    bool isAction;
};

/// What a crawl found at a URL.
struct MapPage {
    Node node = noNode;
    /// Set if it failed.
    std::optional<Verdict> failure;
    Purpose purpose = Purpose::Page;
    int status = 0;
    VersionId version = VersionId::None;
    Extraction extraction;
    WallTime loaded;
    Milliseconds elapsed{0};
    int64_t size = 0;
    bool isParsed = false;
    bool needsScripts = false;
    RobotsDirectives robots;
    std::string mediaType;
    std::string canonical;
    std::string fingerprint;
    std::vector<MapLink> links;
};

struct MapParameter {
    std::string name;
    /// That have it.
    int64_t urls = 0;
    int64_t values = 0;
    Node example = noNode;
};

/// What earlier crawls have stored of a site: its pages, with their links as they were found. Any thread may read it.
struct SiteMap {
    /// Newest first. Of each URL, the newest that requested it counts.
    std::vector<CrawlId> crawls;
    UrlTable urls;
    std::vector<MapPage> pages;
    /// By node: an index of `pages`, or noNode.
    std::vector<uint32_t> pageIndexes;
    StringMap<OriginFacts> origins;

    FolderTree tree;
    /// By node.
    std::vector<uint32_t> folders;
    /// Of the hosts that were crawled; the commonest first.
    std::vector<MapParameter> parameters;
    /// The pages that have scripts, and hardly any text without them.
    std::vector<Node> emptyPages;

    const MapPage *pageAt(Node node) const
    {
        return node < pageIndexes.size() && pageIndexes[node] != noNode ? &pages[pageIndexes[node]] : nullptr;
    }
};

/// The newest few crawls that have been on a site where this policy starts.
std::vector<CrawlId> crawlsOfSite(Database &database, const Policy &policy);
SiteMap readSiteMap(Database &database, std::vector<CrawlId> crawls);

/// The page as these options read its stored copy; nothing if there is no copy.
std::optional<Page> parseStoredCopy(Database &database, const MapPage &page, const Url &url,
                                    const ParseOptions &options);

} // namespace cw
