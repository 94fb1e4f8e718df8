#include "profile/QueryValues.h"

#include "base/Tr.h"

#include <QDateTime>
#include <QRegularExpression>

#include <re2/re2.h>

namespace cw {

namespace {

using Type = QueryField::Type;

/// The text as the index spells it.
std::string folded(const std::string &text)
{
    const Phrase phrase(text);
    return phrase.words.size() == 1 && phrase.text == text ? phrase.words.front()
                                                           : toQString(text).toLower().toStdString();
}

/// "NOW" or "NOW-7DAYS" as milliseconds from now.
std::optional<double> fromNow(const QString &text)
{
    static const QRegularExpression form("^NOW(?:([+-]\\d+)(MINUTE|HOUR|DAY|MONTH|YEAR)S?)?$");
    static const QHash<QString, double> minutes{
        {"MINUTE", 1}, {"HOUR", 60}, {"DAY", 1440}, {"MONTH", 30 * 1440}, {"YEAR", 365 * 1440}};
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured(1).toDouble() * minutes.value(match.captured(2)) * 60'000;
}

} // namespace

std::string withoutBackslashes(std::string_view typed)
{
    std::string value;
    for (size_t i = 0; i < typed.size(); ++i)
        value += typed[i] == '\\' && i + 1 < typed.size() ? typed[++i] : typed[i];
    return value;
}

Result<Query> termQuery(const QueryField &field, std::string_view typed)
{
    if (typed == "*")
        return Query{Query::Present(), field};
    std::vector<std::string> literals(1);
    std::string wildcards;
    for (size_t i = 0; i < typed.size(); ++i) {
        if (typed[i] == '*' || typed[i] == '?') {
            wildcards += typed[i];
            literals.emplace_back();
        } else {
            literals.back() += typed[i] == '\\' && i + 1 < typed.size() ? typed[++i] : typed[i];
        }
    }
    if (wildcards.empty())
        return literalQuery(field, literals.front());

    const bool isOnlyPrefix = wildcards == "*" && literals.back().empty();
    if (Phrase phrase(literals.front()); field.type() == Type::Words && isOnlyPrefix && !phrase.words.empty()) {
        phrase.endsInPrefix = true;
        return Query{std::move(phrase), field};
    }
    std::string expression;
    for (size_t i = 0; i < literals.size(); ++i) {
        expression += RE2::QuoteMeta(field.type() == Type::Words ? folded(literals[i]) : literals[i]);
        if (i < wildcards.size())
            expression += wildcards[i] == '*' ? ".*" : ".";
    }
    Result<Query> query = regexQuery(field, expression);
    if (query)
        std::get<Query::Pattern>(query->test).prefix = literals.front();
    return query;
}

Result<Query> literalQuery(const QueryField &field, const std::string &value)
{
    if (field.type() == Type::Words)
        return Query{Phrase(value), field};
    if (field.type() == Type::String)
        return Query{Query::Exact{value}, field};
    const Result<Query::Bound> bound = boundFor(field, value, true);
    if (!bound)
        return bound.error();
    return Query{Query::Range{*bound, *bound}, field};
}

Result<Query> regexQuery(const QueryField &field, const std::string &expression)
{
    if (field.type() == Type::Number || field.type() == Type::Date)
        return Error{Tr::tr("a number or date takes a range such as [1 TO 9], not a pattern")};
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(field.type() == Type::String);
    auto compiled = std::make_shared<const RE2>(expression, options);
    if (!compiled->ok())
        return Error{toQString(compiled->error())};
    return Query{Query::Pattern{std::move(compiled)}, field};
}

Result<Query::Bound> boundFor(const QueryField &field, const std::string &value, bool isIncluded)
{
    const QString text = toQString(value);
    Query::Bound bound{.text = field.type() == Type::Words ? folded(value) : value, .isIncluded = isIncluded};
    if (field.type() == Type::Number) {
        bool isNumber = false;
        bound.number = text.toDouble(&isNumber);
        if (!isNumber)
            return Error{Tr::tr("\"%1\" is not a number").arg(text)};
    } else if (field.type() == Type::Date) {
        const auto offset = fromNow(text);
        const auto date = QDateTime::fromString(text.contains('T') ? text : text + "T00:00:00Z", Qt::ISODate);
        if (!offset && (!date.isValid() || date.timeSpec() == Qt::LocalTime))
            return Error{
                Tr::tr("\"%1\" is not a date such as 2026-03-02, 2026-03-02T10:00:00Z or NOW-7DAYS").arg(text)};
        bound.isFromNow = offset.has_value();
        bound.number = offset ? *offset : double(date.toMSecsSinceEpoch());
    }
    return bound;
}

} // namespace cw
