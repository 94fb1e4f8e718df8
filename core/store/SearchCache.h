#pragma once

#include "store/Search.h"

#include <QStringList>

#include <list>
#include <mutex>

namespace cw {

/// Recent searches with their results. A result is reused only while no document has changed; the searches themselves
/// stay until a crawl with cleanSearchCache starts. Thread-safe.
class SearchCache
{
public:
    SearchResult search(Database &database, const SearchRequest &request, Haste haste = Haste::None);
    /// Those that found something, newest first.
    QStringList recentQueries() const;

    /// Empties the caches of all processes that read the workspace.
    static void cleanAll(Database &database);

private:
    struct Entry {
        SearchRequest request;
        int64_t lastChange;
        SearchResult result;
    };

    mutable std::mutex m_mutex;
    int64_t m_cleanings = 0;
    std::list<Entry> m_entries;
};

} // namespace cw
