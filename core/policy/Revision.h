#pragma once

#include "profile/Profile.h"

#include <QString>

namespace cw {

/// What a change of its rules makes a crawl look at again. A change of speed asks for none of it.
struct Revision {
    /// The queued and the rejected URLs.
    bool urls = false;
    /// The start points, and the stored links of the loaded pages.
    bool links = false;
    /// Whether and how each host is reached.
    bool routes = false;
    /// Whether each loaded page is indexed.
    bool documents = false;

    static Revision between(const Profile &before, const Profile &after);
};

/// What differs, for the record of a crawl.
QString describeDifference(const Profile &before, const Profile &after);

} // namespace cw
