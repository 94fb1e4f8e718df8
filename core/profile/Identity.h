#pragma once

#include "profile/Profile.h"

namespace cw {

/// How a crawl introduces itself.
struct Identity {
    std::string userAgent;
    std::string robotsToken;
};

Identity identityOf(const Profile &profile);

} // namespace cw
