#include "store/SearchCache.h"

namespace cw {

namespace {
constexpr size_t mostEntries = 50;
}

SearchResult SearchCache::search(Database &database, const SearchRequest &request, Haste haste)
{
    const int64_t cleanings = database.number("SELECT cache_cleanings FROM searching");
    // A crawl that only confirms documents changes their load dates, so any progress counts.
    const int64_t lastChange =
        database.number("SELECT (SELECT total(sequence) FROM crawl) + ifnull((SELECT max(change) FROM document), 0)");
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_cleanings, cleanings) != cleanings)
        m_entries.clear();
    for (const Entry &entry : m_entries) {
        if (entry.request == request && entry.lastChange == lastChange && !request.text.contains("NOW"))
            return entry.result;
    }
    lock.unlock();
    SearchResult result = cw::search(database, request, haste);
    if (result.hits.empty() || result.isPartial)
        return result;

    lock.lock();
    // A search that was typed letter by letter is kept once.
    if (!m_entries.empty() && request.text.startsWith(QString(m_entries.front().request.text).remove('*')))
        m_entries.pop_front();
    m_entries.remove_if([&request](const Entry &entry) { return entry.request.text == request.text; });
    m_entries.push_front({request, lastChange, result});
    if (m_entries.size() > mostEntries)
        m_entries.pop_back();
    return result;
}

QStringList SearchCache::recentQueries() const
{
    const std::lock_guard lock(m_mutex);
    QStringList queries;
    for (const Entry &entry : m_entries)
        queries << entry.request.text;
    return queries;
}

void SearchCache::cleanAll(Database &database)
{
    database.run("UPDATE searching SET cache_cleanings = cache_cleanings + 1");
}

} // namespace cw
