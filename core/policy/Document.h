#pragma once

#include "base/Clock.h"
#include "parse/Page.h"
#include "profile/Query.h"

namespace cw {

/// What index filters and field searches see of one page.
struct Document {
    const Url &url;
    const Page &page;
    std::string_view mediaType;
    int status = 0;
    int64_t size = 0;
    int depth = 0;
    std::optional<WallTime> lastModified;
    WallTime loaded;
    /// Separated by commas.
    std::string_view collections;
};

/// `now` is what NOW means in the query.
bool matches(const Query &query, const Document &document, WallTime now);

/// The values of a field of words or strings. Some may be empty.
std::vector<std::string_view> textsOf(const QueryField &field, const Document &document);
/// The value of a number, or of a date in milliseconds since 1970.
std::optional<int64_t> numberOf(QueryField::Id id, const Document &document);

/// The words of a URL, decoded and separated by spaces.
std::string wordsOf(const Url &url);

} // namespace cw
