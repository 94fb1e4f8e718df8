#pragma once

#include "planning/Prediction.h"

namespace cw {

/// Says what would come of requesting a URL, from what the map has of its origin and its page.
class PagePredictor
{
public:
    /// `database` is needed for page text, and may be null only if the map is empty.
    PagePredictor(const SiteMap &map, const Run &run, Database *database);

    /// Null if the map does not know the origin.
    const RobotsRules *robotsOf(const Url &url);
    /// By the IP and country filters and robots.txt.
    std::optional<Verdict> refusal(const Url &url, const Arrival &arrival, Purpose purpose);

    struct Answer {
        Verdict verdict;
        bool isUncertain = false;
    };

    /// Nothing if the page cannot answer for this purpose.
    std::optional<Answer> answer(const Url &url, const Arrival &arrival, Purpose purpose, const MapPage *page);
    /// With the parts that this profile ignores, which may not be those of the map's crawl.
    std::span<const MapLink> linksOf(const MapPage &page);

private:
    struct Origin {
        RobotsRules robots;
        Verdict filter;
    };

    const Origin *originOf(const Url &url);
    /// False if the policy needs a text that is not at hand.
    bool readContent(const Url &url, const MapPage &page);

    const SiteMap &m_map;
    const Run &m_run;
    const Policy &m_policy;
    Database *m_database;
    const WallTime m_now = wallNow();
    StringMap<Origin> m_origins;
    Content m_content;
    std::vector<MapLink> m_links;
};

} // namespace cw
