#include "store/Facets.h"

#include "base/Ascii.h"

namespace cw {

namespace {

using Id = QueryField::Id;

} // namespace

std::string facetPrefix(const QueryField &field)
{
    switch (field.id) {
    case Id::Host: return {facetMark, 'h'};
    case Id::MediaType: return {facetMark, 't'};
    case Id::Language: return {facetMark, 'l'};
    case Id::Collection: return {facetMark, 'c'};
    case Id::Vocabulary: return std::string{facetMark, 'v'} + (field.vocabulary.empty() ? "" : field.vocabulary + '\t');
    default: return {};
    }
}

std::string Facets::tokens() const
{
    std::string lines;
    const auto add = [&lines](Id id, std::string_view values, char separator) {
        while (!values.empty())
            lines.append(facetPrefix({id})).append(ascii::takeUntil(values, separator)).append(1, '\n');
    };
    add(Id::Host, host, '\n');
    add(Id::MediaType, mediaType, '\n');
    add(Id::Language, language, '\n');
    if (const size_t dash = language.find('-'); dash != std::string_view::npos)
        add(Id::Language, language.substr(0, dash), '\n');
    add(Id::Vocabulary, terms, '\n');
    add(Id::Collection, collections, ',');
    return lines;
}

} // namespace cw
