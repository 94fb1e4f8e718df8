#pragma once

#include "base/Result.h"
#include "planning/Prediction.h"
#include "store/Views.h"

namespace cw {

/// Why a URL is in a crawl or out of it.
struct Explanation {
    struct Step {
        enum class State { Passed, Decided, Exempt, Unchecked };

        QString check;
        /// The option behind it, "robots.txt", or null.
        const char *option = nullptr;
        /// Of that option, from 1; 0 if no one line decided.
        int line = 0;
        State state = State::Passed;
        QString message;
    };

    /// With the URL in its normal form.
    UrlRow row;
    /// Neither a verdict nor an answer is known.
    bool isUnknown = false;
    /// From a start point to the URL. Empty if no known link leads to it; it is then judged as if a start point did.
    QStringList path;
    std::vector<Step> steps;
    QString message;
};

const char *nameOf(Explanation::Step::State state);
QString labelOf(Explanation::Step::State state);

/// What would happen to it. `database` may be null only if the map is empty.
Result<Explanation> explain(const Prediction &prediction, Database *database, const QString &typedUrl);
/// What has happened to it in this crawl so far.
Result<Explanation> explain(Database &database, CrawlId crawl, const QString &typedUrl);

/// Takes any scheme, because pages link to any.
Result<Url> normalFormOf(const QString &typedUrl, const Policy &policy);

/// A reached URL as an export would have it after the crawl.
UrlRow rowOf(const Prediction &prediction, Node node, Database *database);

} // namespace cw
