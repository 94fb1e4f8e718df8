#include "profile/Identity.h"

namespace cw {

Identity identityOf(const Profile &profile)
{
    constexpr const char *ourToken = "crawlwright";
    switch (profile.agent) {
    case Agent::Googlebot:
        return {"Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)", "googlebot"};
    case Agent::Browser: return {"Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0", ourToken};
    case Agent::Custom: return {profile.userAgent, profile.robotsToken.empty() ? ourToken : profile.robotsToken};
    case Agent::Crawlwright: break;
    }
    return {"Mozilla/5.0 (compatible; crawlwright/" CRAWLWRIGHT_VERSION ")", ourToken};
}

} // namespace cw
