#pragma once

#include "base/Hash.h"
#include "policy/Arrival.h"
#include "url/Url.h"

namespace cw {

/// Orders a queue so that each part of a site gets its first pages before any gets many.
class FolderSpread
{
public:
    /// The round in which this newly queued URL is due, from 1.
    int64_t roundFor(const Url &url, Purpose purpose)
    {
        const std::string_view href = url.href();
        const size_t root = url.origin().size();
        const std::string_view path = url.path();
        const size_t topEnd = path.find('/', 1);
        // The pages with a query count as a folder of their own, and so do the sitemaps.
        const size_t folderLength = purpose == Purpose::Sitemap ? 0
                                    : url.query().empty()       ? path.rfind('/') + 1
                                                                : path.size() + 1;
        int64_t &round = m_rounds[std::string(href.substr(0, root + folderLength))];
        if (round == 0)
            round =
                m_foldersByTop[std::string(href.substr(0, root + (topEnd == std::string_view::npos ? 0 : topEnd)))]++;
        return ++round;
    }

private:
    StringMap<int64_t> m_rounds;
    StringMap<int64_t> m_foldersByTop;
};

} // namespace cw
