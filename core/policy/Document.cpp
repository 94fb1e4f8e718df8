#include "policy/Document.h"

#include "base/Overloaded.h"
#include "parse/LinkList.h"
#include "policy/Extensions.h"
#include "text/TextBuilder.h"
#include "text/WordSplitter.h"
#include "url/Location.h"
#include "url/Percent.h"

#include <re2/re2.h>

namespace cw {

namespace {

using Id = QueryField::Id;
using Type = QueryField::Type;
using Values = std::vector<std::string_view>;

/// What follows the prefix in each part that has it.
Values partsAfter(std::string_view list, char separator, std::string_view prefix)
{
    Values values;
    while (!list.empty()) {
        if (const std::string_view part = ascii::takeUntil(list, separator); part.starts_with(prefix))
            values.push_back(part.substr(prefix.size()));
    }
    return values;
}

int64_t countLinks(Id id, const Document &document)
{
    int64_t count = 0;
    LinkListReader links(document.page.links);
    while (const auto link = links.next()) {
        if (link->kind != (id == Id::ImageCount ? LinkKind::Media : LinkKind::Anchor))
            continue;
        const bool staysOnSite = Location::of(link->url).site == document.url.site();
        count += id == Id::InboundCount ? staysOnSite : id != Id::OutboundCount || !staysOnSite;
    }
    return count;
}

/// Whether the test holds for any word of a field of words, or for any value of another field.
bool anyTerm(const QueryField &field, const Document &document, const std::function<bool(std::string_view)> &test)
{
    return std::ranges::any_of(textsOf(field, document), [&](std::string_view value) {
        if (field.type() != Type::Words)
            return !value.empty() && test(value);
        for (WordSplitter words(value); words.next();) {
            if (test(words.word()))
                return true;
        }
        return false;
    });
}

template <typename Value, typename ValueOf>
bool isWithin(const Query::Range &range, const Value &value, const ValueOf &valueOf)
{
    const auto &[lower, upper] = range;
    return (!lower || (lower->isIncluded ? value >= valueOf(*lower) : value > valueOf(*lower))) &&
           (!upper || (upper->isIncluded ? value <= valueOf(*upper) : value < valueOf(*upper)));
}

bool matchesRange(const Query::Range &range, const QueryField &field, const Document &document, WallTime now)
{
    if (field.type() == Type::Words || field.type() == Type::String) {
        return anyTerm(field, document, [&range](std::string_view term) {
            return isWithin(range, term, [](const Query::Bound &bound) { return std::string_view(bound.text); });
        });
    }
    const auto number = numberOf(field.id, document);
    return number && isWithin(range, double(*number), [now](const Query::Bound &bound) {
               return bound.number + (bound.isFromNow ? double(now.time_since_epoch().count()) : 0);
           });
}

/// Alternatives count only where nothing is required. A group that only excludes starts from everything, as in Solr.
bool matchesGroup(const Query::Group &clauses, const Document &document, WallTime now)
{
    const auto has = [&clauses](Query::Occur occur) { return std::ranges::contains(clauses, occur, &Query::occur); };
    bool needsAlternative = has(Query::Occur::Should) && !has(Query::Occur::Must);
    for (const Query &clause : clauses) {
        if (clause.occur == Query::Occur::Should)
            needsAlternative = needsAlternative && !matches(clause, document, now);
        else if (matches(clause, document, now) != (clause.occur == Query::Occur::Must))
            return false;
    }
    return !needsAlternative;
}

} // namespace

Values textsOf(const QueryField &field, const Document &document)
{
    const Page &page = document.page;
    switch (field.id) {
    case Id::AnyText: return {page.title, page.description, page.text};
    case Id::Title: return {page.title};
    case Id::Description: return {page.description};
    case Id::Heading: return partsAfter(page.headings, '\n', std::string(1, Page::headingMark(field.headingLevel)));
    case Id::Author: return {page.author};
    case Id::Keywords: return {page.keywords};
    case Id::Url: return {document.url.href()};
    case Id::Host: return {document.url.host()};
    case Id::Protocol: return {document.url.scheme()};
    case Id::Extension: return {extensionOf(document.url.path())};
    case Id::Canonical: return {page.canonical};
    case Id::Language: return {page.language, std::string_view(page.language).substr(0, page.language.find('-'))};
    case Id::MediaType: return {document.mediaType};
    case Id::Charset: return {page.charset.name()};
    case Id::Collection: return partsAfter(document.collections, ',', "");
    case Id::Vocabulary: return partsAfter(page.terms, '\n', field.vocabulary + '\t');
    default: return {page.text};
    }
}

std::optional<int64_t> numberOf(Id id, const Document &document)
{
    const auto milliseconds = [](std::optional<WallTime> time) {
        return time ? std::optional(time->time_since_epoch().count()) : std::nullopt;
    };
    switch (id) {
    case Id::Size: return document.size;
    case Id::HttpStatus: return document.status;
    case Id::Depth: return document.depth;
    case Id::LastModified: return milliseconds(document.lastModified);
    case Id::Loaded: return milliseconds(document.loaded);
    case Id::Date: return milliseconds(document.page.date);
    case Id::WordCount: {
        int64_t count = 0;
        for (WordSplitter words(document.page.text); words.next();)
            ++count;
        return count;
    }
    default: return countLinks(id, document);
    }
}

bool matches(const Query &query, const Document &document, WallTime now)
{
    const QueryField &field = query.field;
    return std::visit(
        Overloaded{
            [&](const Query::Group &clauses) { return matchesGroup(clauses, document, now); },
            [&](const Query::Present &) { return matchesRange({}, field, document, now); },
            [&](const Query::Range &range) { return matchesRange(range, field, document, now); },
            [&](const Query::Exact &exact) {
                return anyTerm(field, document, [&](std::string_view term) { return term == exact.value; });
            },
            [&](const Query::Pattern &pattern) {
                return anyTerm(field, document,
                               [&](std::string_view term) { return RE2::FullMatch(term, *pattern.expression); });
            },
            [&](const Phrase &phrase) {
                return std::ranges::any_of(textsOf(field, document),
                                           [&](std::string_view text) { return phrase.occursIn(text); });
            },
        },
        query.test);
}

std::string wordsOf(const Url &url)
{
    std::string storage;
    const std::string decoded = percent::decoded(std::string(url.host()).append(url.pathAndQuery()));
    std::string words(Charset().decode(decoded, storage));
    for (char &byte : words) {
        if (ascii::isAscii(byte) && !ascii::alphanumerics.has(byte))
            byte = ' ';
    }
    return TextBuilder::oneLine(words);
}

} // namespace cw
