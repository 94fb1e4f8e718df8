#pragma once

#include "base/Result.h"
#include "policy/Policy.h"
#include "store/Database.h"
#include "store/Ids.h"

#include <stop_token>

namespace cw {

/// What other rules would do to the URLs that a crawl knows now.
struct ChangeImpact {
    enum class Effect { LeavesQueue, JoinsQueue, LeavesIndex, JoinsIndex };

    struct Example {
        Effect effect;
        QString url;
        /// The one that rejects it, new or old.
        Verdict verdict;
    };

    static constexpr int64_t mostExamples = 500; ///< Of each effect.

    std::array<int64_t, 4> counts{};
    std::vector<Example> examples;
    /// The change also concerns how links are taken from pages, which can bring in more.
    bool mayFindMore = false;

    int64_t count(Effect effect) const { return counts.at(size_t(effect)); }
    QString describe() const;
};

/// The profile must be valid.
ChangeImpact assessChange(Database &database, CrawlId crawl, const Profile &profile, const std::stop_token &stopToken);

} // namespace cw
