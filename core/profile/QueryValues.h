#pragma once

#include "profile/Query.h"

/// What the values in a query mean for the type of their field.
namespace cw {

/// A word as typed, with its backslashes.
Result<Query> termQuery(const QueryField &field, std::string_view typed);
Result<Query> literalQuery(const QueryField &field, const std::string &value);
Result<Query> regexQuery(const QueryField &field, const std::string &expression);
Result<Query::Bound> boundFor(const QueryField &field, const std::string &value, bool isIncluded);

std::string withoutBackslashes(std::string_view typed);

} // namespace cw
