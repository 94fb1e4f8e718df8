#pragma once

#include "base/Hash.h"
#include "policy/indexing/ResponseClassifier.h"

#include <map>

namespace cw {

/// Finds the substitute pages of one crawl that need no earlier version: one short message under several paths of an
/// origin. A known phrase or a login form labels such a group. Otherwise one request for a URL that cannot exist
/// decides whether it is a soft 404.
class DuplicatePageDetector
{
public:
    using PageId = int64_t;

    struct Candidate {
        PageId id;
        const Url &url;
        const Page &page;
        ResponseTraits traits;
        uint64_t contentHash = 0;
        bool isSeed = false;
        bool isRedirectTarget = false;
        /// False if a plain request could not give the same page.
        bool canBeProbed = true;
    };

    struct Decision {
        /// Set if the response is not the page.
        std::optional<Reason> rejection;
        /// The pages that were accepted before the same rejection became known.
        std::vector<PageId> revokedPages;
        /// If set, inspect the page again after recordProbe() has been called for this URL.
        std::optional<Url> awaitedProbe;
    };

    /// A probe stays below the directory of a seed, because an application there may have error pages of its own.
    explicit DuplicatePageDetector(std::span<const Url> seeds);

    Decision inspect(const Candidate &candidate);

    struct ProbeResult {
        /// 0 unless the server has sent a page with a successful status.
        uint64_t signature = 0;
        std::string redirectTarget;
    };

    void recordProbe(const Url &probe, ProbeResult result);

private:
    struct Member {
        uint64_t groupKey = 0;
        PageId id = 0;
        uint64_t pathHash = 0;
    };

    struct Group {
        std::vector<Member> members;
        std::optional<Reason> rejection;
        bool isCleared = false;
    };

    struct OriginProbes {
        /// By URL. No result while the request is under way.
        std::map<std::string, std::optional<ProbeResult>> results;
    };

    bool isHomePage(const Url &url) const;
    Url chooseProbe(const Candidate &candidate) const;
    bool matchesProbe(const Candidate &candidate) const;
    Decision probeGroup(Group &group, const Candidate &candidate);
    static Decision rejectGroup(Group &group, Reason reason);

    const std::string m_probeName;
    std::vector<std::string> m_seedDirectories;
    /// The content hashes of seeds, by the key of their group.
    std::unordered_map<uint64_t, uint64_t> m_seedHashes;
    /// A cache of the pages whose signature has occurred once, which nearly all are.
    std::vector<Member> m_singles;
    std::unordered_map<uint64_t, Group> m_groups;
    StringMap<OriginProbes> m_probesByOrigin;
};

} // namespace cw
