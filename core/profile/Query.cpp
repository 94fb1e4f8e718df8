#include "profile/Query.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/QueryValues.h"

#include <QRegularExpression>

namespace cw {

namespace {

using Occur = Query::Occur;

constexpr ascii::ByteSet termEnd = ascii::whitespace.with("()[]{}\"^~:");
constexpr ascii::ByteSet boundEnd = ascii::whitespace.with("]}");
constexpr int deepestNesting = 50;

class Parser
{
public:
    Parser(std::string_view text, Occur implied) : m_text(text), m_rest(text), m_implied(implied) {}

    Result<Query> parse(const QueryField &field)
    {
        Result<Query> query = group(field, 0);
        if (query && !m_rest.empty())
            query = Error{Tr::tr("a closing bracket has no opening one")};
        if (query)
            return query;
        const qsizetype position = toQString(m_text.substr(0, m_text.size() - m_rest.size())).size() + 1;
        return Error{Tr::tr("Not a valid query, near position %1: %2.").arg(position).arg(query.error().message)};
    }

private:
    bool take(std::string_view token)
    {
        if (!m_rest.starts_with(token))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    bool takeKeyword(std::string_view keyword)
    {
        const bool standsAlone = ascii::whitespace.with("(\"").find(m_rest) == keyword.size();
        return standsAlone && take(keyword) && skipSpace();
    }

    bool skipSpace()
    {
        m_rest.remove_prefix(ascii::whitespace.skip(m_rest));
        return true;
    }

    /// Up to the first of these bytes that has no backslash before it.
    std::string_view takeUpTo(const ascii::ByteSet &end)
    {
        size_t size = 0;
        while (size < m_rest.size() && !end.has(m_rest[size]))
            size += m_rest[size] == '\\' ? 2 : 1;
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    /// Operators act on their two neighbours only, as in Lucene: they have no precedence.
    Result<Query> group(const QueryField &field, int depth)
    {
        if (depth > deepestNesting)
            return Error{Tr::tr("brackets are nested too deeply")};
        Query::Group clauses;
        while (skipSpace() && !m_rest.empty() && !m_rest.starts_with(')')) {
            const bool isAnd = takeKeyword("AND") || takeKeyword("&&");
            const bool isOr = !isAnd && (takeKeyword("OR") || takeKeyword("||"));
            if ((isAnd || isOr) && clauses.empty())
                return Error{Tr::tr("AND or OR has nothing before it")};
            Occur occur = isAnd ? Occur::Must : isOr ? Occur::Should : m_implied;
            if ((isAnd || (isOr && m_implied == Occur::Must)) && clauses.back().occur != Occur::MustNot)
                clauses.back().occur = occur;
            if (takeKeyword("NOT") || take("-") || take("!"))
                occur = Occur::MustNot;
            else if (take("+"))
                occur = Occur::Must;

            Result<Query> next = clause(field, depth);
            if (!next)
                return next;
            next->occur = occur;
            clauses.push_back(std::move(*next));
        }
        if (clauses.empty())
            return Error{Tr::tr("a term is missing")};
        return Query{std::move(clauses)};
    }

    Result<Query> clause(QueryField field, int depth)
    {
        if (take("*:*"))
            return Query();
        const std::string_view before = m_rest;
        if (const std::string_view name = takeUpTo(termEnd); !before.starts_with('/') && take(":")) {
            const auto named = QueryField::named(name);
            if (!named)
                return Error{
                    Tr::tr("there is no field \"%1\". The fields are %2").arg(toQString(name), QueryField::allNames())};
            field = *named;
            skipSpace();
        } else {
            m_rest = before;
        }
        Result<Query> query = value(field, depth);
        if (query && m_rest.starts_with('~'))
            return Error{Tr::tr("fuzzy and proximity searches (~) are not supported")};
        // A boost changes only a rank.
        if (query && take("^"))
            m_rest.remove_prefix(ascii::digits.with(".").skip(m_rest));
        return query;
    }

    Result<Query> value(const QueryField &field, int depth)
    {
        if (take("(")) {
            Result<Query> inner = group(field, depth + 1);
            return !inner || take(")") ? inner : Error{Tr::tr("a bracket is not closed")};
        }
        if (take("\"")) {
            const std::string_view text = takeUpTo(ascii::ByteSet("\""));
            return take("\"") ? literalQuery(field, withoutBackslashes(text))
                              : Error{Tr::tr("a quotation mark is not closed")};
        }
        if (take("/")) {
            const std::string expression(takeUpTo(ascii::ByteSet("/")));
            const bool isClosed = take("/") && termEnd.find(m_rest) == 0;
            return isClosed ? regexQuery(field, expression) : Error{Tr::tr("a regular expression must end with /")};
        }
        if (m_rest.starts_with('[') || m_rest.starts_with('{'))
            return range(field);
        const std::string_view term = takeUpTo(termEnd);
        if (term.empty() || term.starts_with('-') || term.starts_with('+'))
            return Error{Tr::tr("a term is missing, or a special character needs a backslash")};
        return termQuery(field, term);
    }

    Result<Query> range(const QueryField &field)
    {
        const bool includesLower = take("[") || !take("{");
        const auto takeBound = [this] {
            skipSpace();
            const bool isQuoted = take("\"");
            std::string text = withoutBackslashes(takeUpTo(isQuoted ? ascii::ByteSet("\"") : boundEnd));
            take("\"");
            skipSpace();
            return text;
        };
        const std::string lower = takeBound();
        const bool hasTo = takeKeyword("TO");
        const std::string upper = takeBound();
        const bool includesUpper = take("]");
        if (!hasTo || upper.empty() || !(includesUpper || take("}")))
            return Error{Tr::tr("a range is written [from TO to]")};

        Query::Range bounds;
        for (const auto &[text, isIncluded, bound] :
             {std::tuple(lower, includesLower, &bounds.lower), std::tuple(upper, includesUpper, &bounds.upper)}) {
            if (text == "*")
                continue;
            const Result<Query::Bound> parsed = boundFor(field, text, isIncluded);
            if (!parsed)
                return parsed.error();
            *bound = *parsed;
        }
        return Query{bounds, field};
    }

    const std::string_view m_text;
    std::string_view m_rest;
    const Occur m_implied;
};

Query plainWords(std::string_view text, const QueryField &field)
{
    Query::Group clauses;
    for (auto word = ascii::takeWord(text); !word.empty(); word = ascii::takeWord(text)) {
        if (Phrase phrase(word); !phrase.words.empty())
            clauses.push_back({std::move(phrase), field, Occur::Must});
    }
    // A phrase without words matches nothing, unlike a group without clauses.
    return clauses.empty() ? Query{Phrase(""), field} : Query{std::move(clauses)};
}

/// Drops what people type between words without meaning anything by it, such as a dash.
bool keepsAnything(Query &query)
{
    if (const auto *phrase = std::get_if<Phrase>(&query.test))
        return !phrase->words.empty();
    auto *clauses = std::get_if<Query::Group>(&query.test);
    if (!clauses || clauses->empty())
        return query.field.id != QueryField::Id::AnyText || !std::holds_alternative<Query::Present>(query.test);
    Query::Group kept;
    for (Query &clause : *clauses) {
        if (keepsAnything(clause))
            kept.push_back(std::move(clause));
    }
    *clauses = std::move(kept);
    // Alone, "-Xmx" can only mean a search for it.
    return std::ranges::any_of(*clauses, [](const Query &clause) { return clause.occur != Occur::MustNot; });
}

} // namespace

Result<Query> parseFilterQuery(std::string_view text)
{
    return Parser(text, Occur::Should).parse({});
}

Query parseSearchQuery(std::string_view text)
{
    static const QRegularExpression typographicQuote("[“”„]");
    static const QRegularExpression questionMark("\\?+(?=\\s|$)");
    const QueryField anyText{QueryField::Id::AnyText};
    const std::string typed = toQString(text).replace(typographicQuote, "\"").remove(questionMark).toStdString();
    // While a phrase is being typed, its closing quotation mark is still missing.
    for (const std::string &attempt : {typed, typed + '"'}) {
        if (Result<Query> query = Parser(attempt, Occur::Must).parse(anyText); query && keepsAnything(*query))
            return std::move(*query);
    }
    return plainWords(typed, anyText);
}

} // namespace cw
