#include "store/Search.h"

#include "base/Tr.h"
#include "policy/Document.h"
#include "store/Facets.h"
#include "store/MatchExpression.h"
#include "store/Versions.h"
#include "store/Visits.h"
#include "text/WordSplitter.h"
#include "url/Host.h"

namespace cw {

namespace {

using Id = QueryField::Id;

// An index of this size answers any query in full before a person would notice.
constexpr int64_t smallIndex = 30'000;
constexpr Milliseconds timeForFirstResults(100);
constexpr size_t mostCompletions = 12;

/// The first tokens of the index that begin so.
std::vector<std::string> tokensFrom(Database &database, const std::string &prefix, size_t limit)
{
    std::vector<std::string> tokens;
    for (std::string from = prefix; tokens.size() < limit; from = tokens.back() + '\1') {
        Statement row = database.run("SELECT term FROM word_place WHERE term >= CAST(? AS TEXT) LIMIT 1", from);
        std::string token = row.next() ? row.bytes() : "";
        if (!token.starts_with(prefix))
            break;
        tokens.push_back(std::move(token));
    }
    return tokens;
}

/// The index gathers every word of a prefix before it gives its first match, so first results take only a few of them.
/// Returns whether any was left out.
bool completePrefixes(Database &database, Query &query)
{
    bool isPartial = false;
    if (auto *clauses = std::get_if<Query::Group>(&query.test)) {
        for (Query &clause : *clauses)
            isPartial |= clause.occur != Query::Occur::MustNot && completePrefixes(database, clause);
    }
    const auto *phrase = std::get_if<Phrase>(&query.test);
    if (!phrase || !phrase->endsInPrefix)
        return isPartial;
    size_t lastWord = 0;
    for (WordSplitter words(phrase->text); words.next();)
        lastWord = words.start();
    Query::Group alternatives;
    for (const std::string &word : tokensFrom(database, phrase->words.back(), mostCompletions)) {
        if (Phrase whole(phrase->text.substr(0, lastWord) + word); !whole.endsInPrefix)
            alternatives.push_back({std::move(whole), query.field});
    }
    if (alternatives.size() + 1 < mostCompletions)
        return false;
    query.test = std::move(alternatives);
    return true;
}

Query queryOf(const SearchRequest &request)
{
    Query::Group clauses;
    if (!request.text.trimmed().isEmpty() || !request.hasFilter())
        clauses.push_back(parseSearchQuery(request.text.toStdString()));
    const auto require = [&clauses](QueryField field, const QString &value) {
        if (!value.trimmed().isEmpty())
            clauses.push_back({Query::Exact{value.trimmed().toStdString()}, std::move(field)});
    };
    require({Id::Host},
            toQString(parseHost(request.host.trimmed().toStdString()).value_or(request.host.toStdString())));
    require({Id::MediaType}, request.mediaType.toLower());
    require({Id::Collection}, request.collection);
    if (QueryField field{Id::Vocabulary, 0, request.field.section('=', 0, 0).trimmed().toStdString()};
        request.field.contains('='))
        require(std::move(field), request.field.section('=', 1));
    else if (!field.vocabulary.empty())
        clauses.push_back({Query::Present(), std::move(field)});
    for (Query &clause : clauses)
        clause.occur = Query::Occur::Must;
    return {std::move(clauses)};
}

/// Whether the query, or any part of it, needs a document's text.
bool needsText(const Query &query)
{
    if (const auto *clauses = std::get_if<Query::Group>(&query.test))
        return std::ranges::any_of(*clauses, needsText);
    return query.field.type() == QueryField::Type::Words || query.field.id == QueryField::Id::WordCount;
}

bool passes(Database &database, VersionId version, const Query &query)
{
    Statement row = database.run(
        "SELECT url.text, collections, other_terms, depth, loaded FROM version "
        "JOIN document ON document.url = version.url JOIN url ON url.id = version.url WHERE version.id = ?",
        version);
    if (!row.next())
        return false;
    const Url url = urls::parseStored(row.bytes());
    const std::string collections = row.bytes();
    Content content =
        versions::content(database, version, needsText(query) ? versions::Text::Read : versions::Text::Skip);
    content.page.terms += row.bytes();
    return matches(query,
                   {url, content.page, content.mediaType, content.status, content.size, row.number<int>(),
                    content.lastModified, row.time(), collections},
                   wallNow());
}

SearchHit describe(Database &database, VersionId version, const Query &query)
{
    Statement page = database.run(
        "SELECT url.text, title, version.text FROM version JOIN url ON url.id = version.url WHERE version.id = ?",
        version);
    page.next();
    return {version, page.text(), page.text(), snippetOf(versions::unpacked(page.bytes()), query)};
}

class Searcher
{
public:
    Searcher(Database &database, const SearchRequest &request, Haste haste)
        : m_database(database), m_query(queryOf(request)), m_limit(size_t(request.limit)),
          m_lastRow(database.number("SELECT max(id) FROM version")),
          m_hurries(haste == Haste::FirstResults && m_lastRow > smallIndex)
    {
    }

    SearchResult run()
    {
        Query asked = m_query;
        m_result.isPartial = m_hurries && completePrefixes(m_database, asked);
        const MatchExpression expression =
            toMatchExpression(asked, m_database.number<bool>("SELECT some_lack_stop_words FROM searching"));
        if (expression.text.isEmpty()) {
            Statement all = m_database.run("SELECT version FROM document WHERE version != 0 ORDER BY url");
            while (all.next() && offer(all.number<VersionId>(), false)) {
            }
        } else {
            const std::vector<Candidate> candidates = rank(expression.text);
            if (expression.isExact && !m_result.isPartial)
                m_result.matches = std::ssize(candidates);
            for (size_t i = 0; i < candidates.size() && offer(candidates[i].second, expression.isExact); ++i) {
            }
        }
        if (m_result.hits.size() < m_limit && !m_result.isPartial)
            m_result.matches = std::ssize(m_result.hits);
        return std::move(m_result);
    }

private:
    /// The score is negated, so that the best sort first.
    using Candidate = std::pair<double, VersionId>;

    /// If so, the result is partial.
    bool isOutOfTime(Milliseconds extra = {})
    {
        const bool isLate = m_hurries && Clock::now() > m_deadline + extra;
        m_result.isPartial |= isLate;
        return isLate;
    }

    std::vector<Candidate> rank(const QString &expression)
    {
        std::vector<Candidate> candidates;
        Statement rows = m_database.run(
            "SELECT relevance(word_index, ?), rowid FROM word_index WHERE word_index MATCH ?", m_lastRow, expression);
        while (rows.next()) {
            const double score = rows.real();
            candidates.emplace_back(-score, rows.number<VersionId>());
            if (isOutOfTime())
                break;
        }
        std::ranges::sort(candidates);
        return candidates;
    }

    /// Returns whether more are wanted.
    bool offer(VersionId version, bool isMatch)
    {
        if (isMatch || passes(m_database, version, m_query))
            m_result.hits.push_back(describe(m_database, version, m_query));
        return m_result.hits.size() < m_limit && (isMatch || !isOutOfTime(timeForFirstResults / 2));
    }

    Database &m_database;
    const TimePoint m_deadline = Clock::now() + timeForFirstResults;
    const Query m_query;
    const size_t m_limit;
    const int64_t m_lastRow;
    const bool m_hurries;
    SearchResult m_result;
};

} // namespace

SearchResult search(Database &database, const SearchRequest &request, Haste haste)
{
    return Searcher(database, request, haste).run();
}

SearchChoices searchChoices(Database &database)
{
    constexpr size_t mostChoices = 300;
    const auto valuesOf = [&database](Id id) {
        const std::string prefix = facetPrefix({id});
        QStringList values;
        for (const std::string &token : tokensFrom(database, prefix, mostChoices)) {
            if (token.size() < longestFacet)
                values << toQString(token.substr(prefix.size())).replace('\t', '=');
        }
        return values;
    };
    return {valuesOf(Id::Host), valuesOf(Id::MediaType), valuesOf(Id::Collection), valuesOf(Id::Vocabulary)};
}

} // namespace cw
