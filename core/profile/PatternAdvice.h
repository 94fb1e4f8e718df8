#pragma once

#include "profile/Profile.h"

#include <optional>
#include <string_view>

namespace cw {

/// A pattern that the user more likely meant.
struct Correction {
    /// Empty if the line should go.
    std::string pattern;
    QString reason;
    /// Lines for the opposite option, where a must-match says "anything but".
    Lines opposite;

    /// The reason, and what to write instead.
    QString describe() const;
};

/// Recognises a pasted URL, a glob, /…/i, a negative look-ahead, and a pattern that matches only part of a sample.
std::optional<Correction> suggestCorrection(std::string_view pattern, const Lines &samples);

/// Escapes only what needs it, so that the result stays readable.
std::string escapePattern(std::string_view text);

enum class PatternShape { Contains, StartsWith, FileType, HostAndSubdomains };

/// File types may be several, separated by commas or spaces.
std::string buildPattern(PatternShape shape, std::string_view text);

} // namespace cw
