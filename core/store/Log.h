#pragma once

#include "base/Result.h"
#include "policy/Verdict.h"
#include "store/Database.h"
#include "store/Ids.h"

#include <vector>

namespace cw {

/// Which rows of a crawl's log to show. All parts must hold.
struct LogFilter {
    /// Found in the URL, the title or the reason, in any letter case.
    QString text;
    /// If so, the text is a pattern for the whole URL.
    bool isPattern = false;
    std::optional<Outcome> outcome;
    std::optional<Reason> reason;
    /// "404", or its first digits: "4", "4xx".
    QString status;
    /// As for Area.
    QString area;

    Status check() const;

    bool operator==(const LogFilter &) const = default;
};

struct LogStretch {
    /// For views::logRow().
    std::vector<int64_t> sequences;
    /// Where to go on.
    int64_t lastSeen = 0;
    bool reachesEnd = true;
};

/// Reads on in the log, which is the URLs in the order in which they got their outcomes. It stops after a fraction of
/// a second, so that results come early and no old state of the workspace is held for long. The filter must be valid.
LogStretch scanLog(Database &database, CrawlId crawl, const LogFilter &filter, int64_t after);

} // namespace cw
