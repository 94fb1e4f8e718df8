#pragma once

#include "profile/Query.h"

namespace cw {

/// As much of a query as the word index can answer.
struct MatchExpression {
    /// For FTS5. Empty if the index cannot narrow the search.
    QString text;
    /// If not, it finds too much, and each document must still be tested.
    bool isExact = false;
};

/// Typed text reaches FTS5 only inside quotes, so it is never read as syntax.
MatchExpression toMatchExpression(const Query &query, bool someLackStopWords);

} // namespace cw
