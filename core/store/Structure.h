#pragma once

#include "policy/Verdict.h"
#include "store/Database.h"
#include "store/Ids.h"

#include <stop_token>
#include <vector>

namespace cw {

/// A crawl's hosts, or one site's folders, as a graph of a size that can be read.
struct Structure {
    struct Node {
        QString label;
        /// As for Area. Empty for the node of all remaining hosts.
        QString area;
        bool isOneHost = false;
        /// Without the URLs of the nodes within it.
        std::array<int64_t, allOutcomes.size()> counts{};

        int64_t urls() const;
    };

    /// Between hosts: how many URLs were reached along it. Between folders: from the parent.
    struct Edge {
        size_t from;
        size_t to;
        int64_t urls;
    };

    static constexpr size_t mostNodes = 32;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// With a site, of its folders. Only the largest hosts, domains or folders get nodes; the others count towards the one
/// around them.
Structure readStructure(Database &database, CrawlId crawl, const QString &site, const std::stop_token &stopToken);

} // namespace cw
