#pragma once

#include "profile/QueryField.h"

namespace cw {

/// A text that begins with this is not split into words: each of its lines is one token.
inline constexpr char facetMark = '\4';

/// What searches can be narrowed by. Each value is a token of the word index, so a filter costs no more than a word.
struct Facets {
    std::string_view host;
    std::string_view mediaType;
    std::string_view language;
    std::string_view terms; ///< As in Page.
    std::string_view collections;

    /// For the index's column.
    std::string tokens() const;
};

/// What the tokens of a field begin with; empty if it is no facet. Without a name, a vocabulary stands for all of them.
std::string facetPrefix(const QueryField &field);

/// Longer tokens are cut.
inline constexpr size_t longestFacet = 300;

} // namespace cw
