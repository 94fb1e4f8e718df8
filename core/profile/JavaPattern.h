#pragma once

#include "base/Result.h"

#include <string>
#include <string_view>
#include <vector>

namespace cw {

enum class Dialect {
    Typed, ///< RE2, except that Java's constructs are understood where RE2 has no meaning for them.
    Java,  ///< Where the two differ, Java's meaning counts.
};

/// The RE2 pattern that matches the same whole strings, or the reason why there is none.
Result<std::string> toRe2(std::string_view pattern, Dialect dialect);

/// A Java pattern that says "anything but", taken apart.
struct Negation {
    /// What must still match; empty if anything may.
    std::string rest;
    std::vector<std::string> excluded;
};

/// Understands (?!x)rest, ((?!x).)* and .*(?<!x).
std::optional<Negation> splitNegation(std::string_view pattern);

} // namespace cw
