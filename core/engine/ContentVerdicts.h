#pragma once

#include "policy/Policy.h"
#include "store/Versions.h"

namespace cw {

/// For a file that is not read: its name as the title, and the words of its URL as the text.
Page pageFromUrl(const Url &url);

/// The verdict on content, new or stored.
Verdict judgeContent(const Policy &policy, const Url &url, Purpose purpose, const Arrival &arrival,
                     const Content &content, WallTime loaded);

/// The verdict on a file that is not requested.
Verdict judgeByUrl(const Policy &policy, const Url &url, const Arrival &arrival);

std::vector<std::string> sitemapsNamedIn(const RobotsRules &robots, const Profile &profile);

} // namespace cw
