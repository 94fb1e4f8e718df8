#pragma once

#include "planning/Explanation.h"

namespace cw {

/// The checks that are in force, in the order in which the policy makes them, each with what this verdict implies of
/// it. With `isPending`, the URL has passed all before the server's answer.
std::vector<Explanation::Step> stepsTo(const Verdict &verdict, bool isPending, const Url &url, const Arrival &arrival,
                                       int status, const Profile &profile, const RobotsRules *robots);

} // namespace cw
