#include "index/writer/DocumentIndex.h"

#include "base/Ascii.h"
#include "store/Facets.h"
#include "store/Series.h"
#include "store/SqliteExtensions.h"
#include "store/Visits.h"

#include <charconv>
#include <ranges>

namespace cw {

namespace {

constexpr const char *addWords = "INSERT OR FAIL INTO word_index (rowid, title, description, headings, text, facets) "
                                 "VALUES (?, ?, ?, ?, ?, ?)";
constexpr const char *deleteWords =
    "INSERT OR FAIL INTO word_index (word_index, rowid, title, description, headings, text, facets) "
    "VALUES ('delete', ?, ?, ?, ?, ?, ?)";

bool haveSameWords(const DocumentEntry &left, const DocumentEntry &right)
{
    return left.version == right.version && left.collections == right.collections &&
           left.otherTerms == right.otherTerms;
}

void appendMissingCollections(std::string &collections, std::string_view added)
{
    while (!added.empty()) {
        const std::string name(ascii::takeUntil(added, ','));
        if (!(',' + collections + ',').contains(',' + name + ','))
            collections += collections.empty() ? name : ',' + name;
    }
}

/// Returns the lines of `terms` whose field is not in `knownTerms`.
std::string selectOtherFields(std::string_view terms, const std::string &knownTerms)
{
    const std::string knownLines = '\n' + knownTerms;
    std::string selected;
    while (!terms.empty()) {
        const std::string_view line = ascii::takeUntil(terms, '\n');
        if (!knownLines.contains(std::string("\n").append(line.substr(0, line.find('\t') + 1))))
            selected.append(line).append(1, '\n');
    }
    return selected;
}

} // namespace

/// Must give what the view document_text gives.
DocumentIndex::Words DocumentIndex::Words::of(VersionId version, const Content &content, bool skipsStopWords,
                                              std::string_view host, const DocumentEntry &entry)
{
    const std::string mark(skipsStopWords ? 1 : 0, skipStopWordsMark);
    const Page &page = content.page;
    return {version,
            mark + page.title,
            mark + page.description,
            mark + page.headings,
            mark + page.text,
            Facets{host, content.mediaType, page.language, page.terms + entry.otherTerms, entry.collections}.tokens()};
}

void DocumentIndex::Words::write(Database &database, const char *sql) const
{
    database.run(sql, version, title, description, headings, text, facets);
}

DocumentIndex::DocumentIndex(Database &database)
    : m_database(database), m_lastChange(database.number("SELECT max(change) FROM document"))
{
}

/// Follows the clock, so that no number comes again after a power cut or a restored backup: a flush would pass it over.
int64_t DocumentIndex::nextChange()
{
    return m_lastChange = std::max(m_lastChange + 1, changeNumberAt(wallNow()));
}

StoredDocument DocumentIndex::find(UrlId url) const
{
    Statement row = m_database.run(
        "SELECT version, collections, depth, loaded, other_terms, change, series FROM document WHERE url = ?", url);
    if (!row.next())
        return {url};
    return {url,
            {row.number<VersionId>(), row.bytes(), row.number<int>(), row.time(), row.bytes()},
            row.number(),
            row.bytes()};
}

std::map<SeriesId, DocumentEntry> DocumentIndex::findMembers(const StoredDocument &present) const
{
    if (!present.exists())
        return {};
    if (!present.isShared()) {
        const std::string_view digits = ascii::trimmed(present.series, ascii::ByteSet(","));
        int64_t series = 0;
        std::from_chars(digits.begin(), digits.end(), series);
        return {{SeriesId(series), present.entry}};
    }
    std::map<SeriesId, DocumentEntry> members;
    for (Statement rows = m_database.run(
             "SELECT series, version, collections, depth, loaded FROM membership WHERE url = ?", present.url);
         rows.next();) {
        const auto series = rows.number<SeriesId>();
        members[series] = {rows.number<VersionId>(), rows.bytes(), rows.number<int>(), rows.time()};
    }
    return members;
}

DocumentEntry DocumentIndex::findEntry(const StoredDocument &present, SeriesId series) const
{
    return findMembers(present)[series];
}

void DocumentIndex::put(const StoredDocument &present, const DocumentEntry &entry, SeriesId series,
                        const FreshVersion *fresh)
{
    if (const std::string tag = series::tagOf(series); !present.exists() || present.series == tag) {
        if (present.entry == entry)
            return;
        m_snapshots.recordChange(series, present.url, present.entry);
        return writeDocument(present, entry, tag, fresh);
    }
    std::map<SeriesId, DocumentEntry> members = findMembers(present);
    m_snapshots.recordChange(series, present.url, std::exchange(members[series], entry));
    writeMembers(present, members, series, fresh);
}

void DocumentIndex::writeMembers(const StoredDocument &present, const std::map<SeriesId, DocumentEntry> &members,
                                 SeriesId shownSeries, const FreshVersion *fresh)
{
    m_database.run("DELETE FROM membership WHERE url = ?", present.url);
    DocumentEntry merged = members.at(shownSeries);
    merged.collections.clear();
    const std::string shownTerms = readTerms(merged.version);
    std::string seriesList = ",";
    for (const auto &[series, entry] : members) {
        if (members.size() > 1)
            m_database.run("INSERT OR FAIL INTO membership VALUES (?, ?, ?, CAST(? AS TEXT), ?, ?)", present.url,
                           series, entry.version, entry.collections, entry.depth, entry.loaded);
        seriesList += series::tagOf(series).substr(1);
        appendMissingCollections(merged.collections, entry.collections);
        if (entry.version != merged.version)
            merged.otherTerms += selectOtherFields(readTerms(entry.version), shownTerms + merged.otherTerms);
    }
    writeDocument(present, merged, seriesList, fresh);
}

std::string DocumentIndex::readTerms(VersionId version) const
{
    Statement row = m_database.run("SELECT terms FROM version WHERE id = ?", version);
    return row.next() ? row.bytes() : std::string();
}

void DocumentIndex::writeDocument(const StoredDocument &present, const DocumentEntry &entry,
                                  const std::string &seriesList, const FreshVersion *fresh)
{
    const bool hasSameWords = haveSameWords(present.entry, entry);
    if (hasSameWords && seriesList == present.series && entry.depth == present.entry.depth) {
        m_database.run("UPDATE OR FAIL document SET loaded = ? WHERE url = ?", entry.loaded, present.url);
        return;
    }
    m_database.run("REPLACE INTO document VALUES (?, ?, CAST(? AS TEXT), ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))",
                   present.url, entry.version, entry.collections, entry.depth, entry.loaded, nextChange(), seriesList,
                   entry.otherTerms);
    if (hasSameWords)
        return;
    if (present.exists())
        deferDeletion(present.entry);
    if (fresh)
        addFresh(Words::of(entry.version, fresh->version.content, fresh->version.skipsStopWords, fresh->host, entry));
    else if (entry.exists())
        m_pending[entry.version].addition = entry;
}

/// FTS5 takes words faster in a row, while its hash table is in the processor's cache.
void DocumentIndex::addFresh(Words words)
{
    constexpr size_t bytesInARow = size_t(1) << 20;
    m_freshBytes += sizeof words + words.text.size();
    m_fresh.push_back(std::move(words));
    if (m_freshBytes >= bytesInARow)
        writeFresh();
}

void DocumentIndex::writeFresh()
{
    m_freshBytes = 0;
    for (const Words &words : std::exchange(m_fresh, {}))
        words.write(m_database, addWords);
}

void DocumentIndex::remove(const StoredDocument &present)
{
    if (!present.exists())
        return;
    for (const auto &[series, entry] : findMembers(present))
        m_snapshots.recordChange(series, present.url, entry);
    if (present.isShared())
        m_database.run("DELETE FROM membership WHERE url = ?", present.url);
    writeDocument(present, {}, {}, nullptr);
}

void DocumentIndex::leave(const StoredDocument &present, SeriesId series)
{
    std::map<SeriesId, DocumentEntry> members = findMembers(present);
    const auto member = members.extract(series);
    if (!member)
        return;
    if (members.empty())
        return remove(present);
    m_snapshots.recordChange(series, present.url, member.mapped());
    const auto newest = std::ranges::max_element(members, {}, [](const auto &other) { return other.second.loaded; });
    writeMembers(present, members, newest->first);
}

void DocumentIndex::clampLoadTimes()
{
    if (m_database.number<bool>("SELECT max(last_start) > ? FROM series", wallNow()))
        m_database.run("UPDATE document SET loaded = ?1 WHERE loaded > ?1", wallNow() - Milliseconds(1));
}

void DocumentIndex::deferDeletion(const DocumentEntry &entry)
{
    if (Pending &pending = m_pending[entry.version]; pending.addition)
        pending.addition.reset();
    else
        pending.deletion = entry;
}

void DocumentIndex::flush()
{
    writeFresh();
    int64_t deletedRowCount = 0;
    for (const auto &[version, pending] : m_pending) {
        if (haveSameWords(pending.deletion.value_or(DocumentEntry()), pending.addition.value_or(DocumentEntry())))
            continue;
        deletedRowCount += pending.deletion.has_value();
        const Url url =
            urls::get(m_database, m_database.number<UrlId>("SELECT url FROM version WHERE id = ?", version));
        const Content content = versions::content(m_database, version, versions::Text::Read);
        const bool skipsStopWords = versions::skipsStopWords(m_database, version);
        if (pending.deletion)
            Words::of(version, content, skipsStopWords, url.host(), *pending.deletion).write(m_database, deleteWords);
        if (pending.addition)
            Words::of(version, content, skipsStopWords, url.host(), *pending.addition).write(m_database, addWords);
    }
    m_pending.clear();
    if (deletedRowCount > 0)
        m_database.run("UPDATE OR FAIL deleting SET stale_rows = stale_rows + ?", deletedRowCount);
}

void DocumentIndex::discard()
{
    m_snapshots.clearCache();
    m_fresh.clear();
    m_freshBytes = 0;
    m_pending.clear();
}

} // namespace cw
