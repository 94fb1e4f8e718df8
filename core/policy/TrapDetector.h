#pragma once

#include "base/Hash.h"
#include "policy/Trap.h"

#include <bitset>
#include <deque>
#include <map>
#include <set>

namespace cw {

/// Watches the pages of one crawl for traps. It is told of each loaded page, then of the new URLs that the page has led
/// to, and then asked for its conclusion.
class TrapDetector
{
public:
    /// An empty fingerprint means that the page is of no interest.
    void beginPage(const Url &url, std::string_view fingerprint);
    /// For URLs that the crawl has accepted.
    void noteFound(const Url &url);
    std::optional<Trap> endPage(const Url &url);

    /// Whether the URL looks like a trap's, and its group has not lately shown that it is none.
    bool isUnproven(const Url &url) const;

private:
    struct Group {
        /// Within the present window.
        int pages = 0;
        int fruitfulPages = 0;
        int64_t growth = 0;

        /// Of the latest pages, whatever their window: which brought nothing.
        std::bitset<120> barren;
        std::deque<Url> barrenUrls;

        /// In a row, that ended early because most of their pages brought something.
        int goodWindows = 0;
        /// For filters: sets of parameters, and whether the latest page with each brought something.
        std::map<std::set<std::string>, bool> fruitfulByParameters;
    };

    bool isNew(uint64_t hash);
    static std::optional<Trap> describe(const UrlShape &shape, const Group &group);

    std::unordered_map<uint64_t, Group> m_groups;
    /// Forgets as it fills, which only makes a trap take longer to show.
    std::vector<uint64_t> m_seen;
    UrlShape m_page;
    bool m_isFruitful = false;
};

} // namespace cw
