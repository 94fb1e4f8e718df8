#include "store/MatchExpression.h"

#include "base/Tr.h"
#include "store/Facets.h"
#include "store/SqliteExtensions.h"
#include "text/StopWords.h"

#include <QStringList>

namespace cw {

namespace {

using Id = QueryField::Id;

/// The column filter for a field; nothing if the index does not have the field.
std::optional<QString> columnsOf(const QueryField &field)
{
    switch (field.id) {
    case Id::AnyText: return QString();
    case Id::Text: return "text : ";
    case Id::Title: return "title : ";
    case Id::Description: return "description : ";
    case Id::Heading: return "headings : ";
    default: return std::nullopt;
    }
}

class Translator
{
public:
    explicit Translator(bool someLackStopWords) : m_someLackStopWords(someLackStopWords) {}

    MatchExpression translate(const Query &query) const
    {
        if (const auto *clauses = std::get_if<Query::Group>(&query.test))
            return translateGroup(*clauses);
        if (const std::string prefix = facetPrefix(query.field); !prefix.empty())
            return translateFacet(query, prefix);
        const std::optional<QString> columns = columnsOf(query.field);
        if (const auto *phrase = std::get_if<Phrase>(&query.test); phrase && columns)
            return {*columns + quote(*phrase), query.field.id != Id::Heading};
        if (const auto *pattern = std::get_if<Query::Pattern>(&query.test); pattern && columns) {
            Phrase start(pattern->prefix);
            start.endsInPrefix = true;
            if (start.words.size() == 1)
                return {*columns + quote(start)};
        }
        return {};
    }

private:
    static MatchExpression translateFacet(const Query &query, const std::string &prefix)
    {
        const auto *exact = std::get_if<Query::Exact>(&query.test);
        const auto *pattern = std::get_if<Query::Pattern>(&query.test);
        const std::string token = prefix + (exact ? exact->value : pattern ? pattern->prefix : "");
        if (token.find_first_of(std::string_view("\0\n", 2)) != std::string::npos ||
            (pattern && pattern->prefix.empty()))
            return {};
        return {'"' + toQString(token).replace('"', "\"\"") + (exact ? "\"" : "\"*"),
                exact && token.size() < longestFacet};
    }

    QString quote(const Phrase &phrase) const
    {
        const QString rest =
            toQString(phrase.text).replace('"', ' ').replace(QChar::Null, ' ').replace(facetMark, ' ') +
            (phrase.endsInPrefix ? "\"*" : "\"");
        if (!m_someLackStopWords || std::ranges::none_of(phrase.words, isStopWord))
            return '"' + rest;
        return "(\"" + rest + " OR \"" + QChar(skipStopWordsMark) + rest + ')';
    }

    bool isOnlyStopWords(const Query &query) const
    {
        const auto *phrase = std::get_if<Phrase>(&query.test);
        return m_someLackStopWords && phrase && !phrase->endsInPrefix && std::ranges::all_of(phrase->words, isStopWord);
    }

    MatchExpression translateGroup(const Query::Group &clauses) const
    {
        const auto isRequired = [](const Query &clause) { return clause.occur == Query::Occur::Must; };
        const bool hasRequired = std::ranges::any_of(clauses, isRequired);
        const bool requiresMore = std::ranges::any_of(
            clauses, [&](const Query &clause) { return isRequired(clause) && !isOnlyStopWords(clause); });
        QStringList wanted;
        QStringList unwanted;
        bool isExact = true;
        for (const Query &clause : clauses) {
            if ((clause.occur == Query::Occur::Should && hasRequired) ||
                (isRequired(clause) && requiresMore && isOnlyStopWords(clause)))
                continue;
            const MatchExpression part = translate(clause);
            isExact &= part.isExact;
            if (part.text.isEmpty() && clause.occur == Query::Occur::Should)
                return {};
            if (clause.occur == Query::Occur::MustNot ? part.isExact : !part.text.isEmpty())
                (clause.occur == Query::Occur::MustNot ? unwanted : wanted) << '(' + part.text + ')';
        }
        if (wanted.isEmpty())
            return {};
        const QString text = wanted.join(hasRequired ? " AND " : " OR ");
        return {unwanted.isEmpty() ? text : '(' + text + ") NOT (" + unwanted.join(" OR ") + ')', isExact};
    }

    const bool m_someLackStopWords;
};

} // namespace

MatchExpression toMatchExpression(const Query &query, bool someLackStopWords)
{
    return Translator(someLackStopWords).translate(query);
}

} // namespace cw
