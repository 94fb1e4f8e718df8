#pragma once

#include "base/Result.h"
#include "profile/QueryField.h"
#include "text/Phrase.h"

#include <memory>
#include <variant>
#include <vector>

namespace re2 {
class RE2;
}

namespace cw {

/// A query in Lucene's standard syntax, parsed.
struct Query {
    enum class Occur { Should, Must, MustNot };

    /// field:*, which needs only a value.
    struct Present {
    };
    struct Exact {
        std::string value;
    };
    /// A wildcard or a regular expression.
    struct Pattern {
        std::shared_ptr<const re2::RE2> expression;
        /// What every match of a wildcard begins with.
        std::string prefix;
    };
    /// An end of a range: text, or a number, or milliseconds since 1970 or from now.
    struct Bound {
        std::string text;
        double number = 0;
        bool isFromNow = false;
        bool isIncluded = true;
    };
    struct Range {
        std::optional<Bound> lower;
        std::optional<Bound> upper;
    };
    /// Without clauses it is *:*, and matches everything.
    using Group = std::vector<Query>;

    std::variant<Group, Present, Exact, Phrase, Pattern, Range> test;
    QueryField field;
    Occur occur = Occur::Should;
};

/// As Solr reads it: clauses without an operator are alternatives, and the default field is text_t.
Result<Query> parseFilterQuery(std::string_view text);

/// As people type into a search box: all clauses must match, anywhere in the text. What is not valid syntax is taken as
/// plain words, so any text is a query.
Query parseSearchQuery(std::string_view text);

} // namespace cw
