#pragma once

#include "parse/LinkList.h"
#include "policy/Verdict.h"

namespace cw {

/// The numbers of these are stored in workspaces.
enum class Role : uint8_t {
    Link,
    /// Typed, and so exempt from URL filters.
    Start,
    /// From a link list or a file. It has a range around it, like a start point, but is subject to the filters.
    Listed,
    /// A sitemap that the user did not name.
    Source,
};

/// What a crawl wants of a URL.
enum class Purpose : uint8_t { Page, Sitemap, Check, UrlOnly };

/// How a crawl came to a URL.
struct Arrival {
    int depth = 0;
    LinkKind kind = LinkKind::Anchor;
    Role role = Role::Link;
    /// Redirects, canonical links and sitemap indexes since the last link that cost depth.
    int hops = 0;
    bool nofollow = false;
    bool isInIgnoredPart = false;
    /// The linking page is exempt from the depth limit.
    bool ignoresDepth = false;
    /// Queued, unless an origin filter bars the links of the linking page, or its scheme bars this one.
    Reason originBar = Reason::Queued;
    /// As in Link.
    bool isAction = false;
};

/// What a verdict with the outcome Queued asks for.
inline Purpose purposeOf(Reason queued)
{
    switch (queued) {
    case Reason::QueuedSitemap: return Purpose::Sitemap;
    case Reason::QueuedCheck: return Purpose::Check;
    case Reason::QueuedByUrl: return Purpose::UrlOnly;
    default: return Purpose::Page;
    }
}

inline Reason queuedFor(Purpose purpose)
{
    constexpr Reason reasons[] = {Reason::Queued, Reason::QueuedSitemap, Reason::QueuedCheck, Reason::QueuedByUrl};
    return reasons[size_t(purpose)];
}

} // namespace cw
