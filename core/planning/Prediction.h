#pragma once

#include "engine/Task.h"
#include "planning/SiteMap.h"
#include "policy/Trap.h"

namespace cw {

/// What a crawl would do with each URL of a map.
struct Prediction {
    struct Entry {
        Arrival arrival;
        uint32_t rank = UINT32_MAX;
        Node referrer = noNode;
        /// An index of `details`.
        uint32_t detail = 0;
        Reason reason = Reason::Queued;
        /// It would be requested, but the map does not have its answer.
        bool isUnknown = false;
        /// The order of the responses decides, or the map has only something like its answer.
        bool isUncertain = false;

        bool isReached() const { return rank != UINT32_MAX; }
    };

    std::shared_ptr<const SiteMap> map;
    RunPointer run;
    /// URLs that the map lacks. Their nodes follow the map's.
    UrlTable extraUrls;
    /// By node.
    std::vector<Entry> entries;
    std::vector<std::string> details{{}};
    /// By node: the page that answers for it, which may be another spelling's; noNode if none does.
    std::vector<uint32_t> pageIndexes;
    std::vector<Trap> traps;
    Scope scope{Range::Wide};

    const Url &urlOf(Node node) const
    {
        return node < map->urls.size() ? map->urls[node] : extraUrls[node - Node(map->urls.size())];
    }
    Node find(std::string_view href) const;
    /// Null unless the URL is reached.
    const Entry *entryFor(std::string_view href) const;
    const MapPage *pageAt(Node node) const
    {
        return pageIndexes[node] == noNode ? nullptr : &map->pages[pageIndexes[node]];
    }
    Verdict verdictOf(const Entry &entry) const { return {entry.reason, details[entry.detail]}; }
    uint32_t folderOf(Node node) const;
};

/// The columns of a preview.
enum class Fate : uint8_t { Indexed, Followed, Unknown, Rejected, Failed, Left };

inline constexpr size_t fateCount = size_t(Fate::Left) + 1;

Fate fateOf(const Prediction::Entry &entry);
QString labelOf(Fate fate);
/// The verdict's message, or what the preview has to say instead.
QString describe(const Prediction &prediction, const Prediction::Entry &entry);

} // namespace cw
