#include "planning/ParameterRule.h"

#include "base/Ascii.h"
#include "profile/PatternAdvice.h"
#include "url/Normaliser.h"

namespace cw {

namespace {

bool strips(std::string_view line, std::string_view name)
{
    return Normaliser({std::string(ascii::trimmed(line))}).isStripped(name);
}

std::string patternFor(std::string_view name)
{
    return ".*[?&]" + escapePattern(name) + "([=&].*)?";
}

} // namespace

ParameterRule ruleFor(const Profile &profile, std::string_view name)
{
    if (std::ranges::any_of(profile.strippedParameters, [name](const std::string &line) { return strips(line, name); }))
        return ParameterRule::Strip;
    return std::ranges::contains(profile.mustNotMatch, patternFor(name)) ? ParameterRule::DoNotFollow
                                                                         : ParameterRule::Keep;
}

void setRule(Profile &profile, std::string_view name, ParameterRule rule)
{
    if (ruleFor(profile, name) == rule)
        return;
    std::erase_if(profile.strippedParameters, [name](const std::string &line) { return strips(line, name); });
    std::erase(profile.mustNotMatch, patternFor(name));
    if (rule == ParameterRule::Strip)
        profile.strippedParameters.emplace_back(name);
    else if (rule == ParameterRule::DoNotFollow)
        profile.mustNotMatch.push_back(patternFor(name));
}

} // namespace cw
