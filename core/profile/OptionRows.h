#pragma once

#include "profile/Entries.h"
#include "profile/Option.h"
#include "profile/PatternSet.h"

#include <limits>

/// The option table is written in four parts. This is what they share.
namespace cw::rows {

std::span<const Option> choosingUrls();
std::span<const Option> loading();
std::span<const Option> indexing();
std::span<const Option> upkeep();

using Kind = LinesField::Kind;

inline constexpr int64_t largestCount = std::numeric_limits<int32_t>::max();

inline constexpr Choice ageUnits[] = {
    {"minute", QT_TRANSLATE_NOOP("Crawlwright", "minutes")}, {"hour", QT_TRANSLATE_NOOP("Crawlwright", "hours")},
    {"day", QT_TRANSLATE_NOOP("Crawlwright", "days")},       {"month", QT_TRANSLATE_NOOP("Crawlwright", "months")},
    {"year", QT_TRANSLATE_NOOP("Crawlwright", "years")},
};

template <auto member>
constexpr ChoiceField choiceOf(std::span<const Choice> choices)
{
    return {choices, [](const Profile &profile) { return size_t(profile.*member); },
            [](Profile &profile, size_t index) {
                profile.*member = static_cast<std::remove_reference_t<decltype(profile.*member)>>(index);
            }};
}

constexpr LinesField patterns(Lines Profile::*member, const char *example)
{
    return {member, checkPattern, example, Kind::Patterns};
}

template <auto parse>
Status parses(std::string_view line)
{
    const auto parsed = parse(line);
    return toStatus(parsed);
}

} // namespace cw::rows
