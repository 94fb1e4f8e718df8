#pragma once

#include "store/Database.h"
#include "store/Ids.h"
#include "store/Snippet.h"

#include <QStringList>

namespace cw {

struct SearchHit {
    VersionId version;
    QString url;
    QString title;
    Snippet snippet;
};

struct SearchRequest {
    /// Any text is a valid query; see parseSearchQuery().
    QString text;
    int limit = 20;
    /// Exact values. An empty one does not narrow the search.
    QString host;
    QString mediaType;
    QString collection;
    /// A scraped field, as name=value.
    QString field;

    bool hasFilter() const { return !(host + mediaType + collection + field).isEmpty(); }
    bool operator==(const SearchRequest &) const = default;
};

enum class Haste {
    None,
    /// On a large index, a broad query gives the best of the matches that a tenth of a second can look at.
    FirstResults,
};

struct SearchResult {
    /// Best first.
    std::vector<SearchHit> hits;
    /// Nothing if they were not all counted.
    std::optional<int64_t> matches;
    /// Haste has left documents unseen, which may be better.
    bool isPartial = false;
};

SearchResult search(Database &database, const SearchRequest &request, Haste haste = Haste::None);

/// What the index has for the filters of a request: the first few hundred values of each.
struct SearchChoices {
    QStringList hosts;
    QStringList mediaTypes;
    QStringList collections;
    QStringList fields;
};

SearchChoices searchChoices(Database &database);

} // namespace cw
