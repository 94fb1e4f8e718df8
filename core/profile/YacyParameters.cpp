#include "profile/YacyParameters.h"

#include "profile/Entries.h"
#include "profile/Option.h"
#include "profile/PatternAdvice.h"
#include "url/Host.h"

namespace cw::yacy {

Lines rangePatterns(const Profile &profile)
{
    Lines patterns;
    for (const Url &start : startUrlsOf(profile)) {
        if (start.isFileTree())
            patterns.push_back(escapePattern(std::string(start.origin()) + start.folder()) + ".*");
        else if (profile.range == Range::Host)
            patterns.push_back("https?://" + escapePattern(start.hostAndPort()) + "/.*");
        else if (profile.range == Range::Subdomains)
            patterns.push_back(buildPattern(PatternShape::HostAndSubdomains, registrableDomain(start.host())));
        else
            patterns.push_back(R"(https?://(www\.)?)" + escapePattern(siteName(start.host())) + R"((:\d+)?)" +
                               escapePattern(profile.range == Range::Subpath ? start.folder() : "/") + ".*");
    }
    return patterns;
}

} // namespace cw::yacy
