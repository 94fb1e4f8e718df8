#pragma once

#include "profile/Query.h"

#include <QString>

#include <vector>

namespace cw {

struct Snippet {
    struct Match {
        qsizetype start;
        qsizetype length;
    };

    QString text;
    std::vector<Match> matches;
};

/// The passage that has most of the query's words, or else the beginning.
Snippet snippetOf(std::string_view text, const Query &query);

} // namespace cw
