#pragma once

#include "store/CrawlLinks.h"
#include "store/Versions.h"

namespace cw {

/// A URL as one crawl saw it; or, without a handle, as it is in the index.
struct PageAddress {
    QString handle;
    QString url;

    bool operator==(const PageAddress &) const = default;
};

struct PageDetails {
    struct Hop {
        QString url;
        int status = 0;
    };

    /// Its URL is None if no crawl has it.
    Visit visit;
    QString referrer;
    QString collections;
    /// Nothing if no page is stored.
    std::optional<Content> content;
    Receipt receipt;
    /// Nothing if no copy was kept, or if it is no text.
    std::optional<QString> source;
    std::vector<LinkRow> linksOut;
    /// All that lead to it and on from it, itself included. Empty without a redirect.
    std::vector<Hop> redirects;
};

inline constexpr int mostLinksShown = 2000;

PageDetails pageDetails(Database &database, const PageAddress &address);
/// This reads every page of the crawl.
std::vector<LinkRow> linksInto(Database &database, const PageAddress &address);

} // namespace cw
