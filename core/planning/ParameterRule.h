#pragma once

#include "profile/Profile.h"

#include <string_view>

namespace cw {

/// What a profile does about one query parameter.
enum class ParameterRule { Keep, Strip, DoNotFollow };

ParameterRule ruleFor(const Profile &profile, std::string_view name);
/// Takes the lines of the other rules out of the profile, and writes this one's.
void setRule(Profile &profile, std::string_view name, ParameterRule rule);

} // namespace cw
