#include "policy/indexing/DuplicatePageDetector.h"

#include "base/Ascii.h"

#include <QRandomGenerator>

#include <ranges>

namespace cw {

namespace {

constexpr size_t minGroupSize = 3;
constexpr size_t maxGroupCount = 50'000;
constexpr size_t maxProbesPerOrigin = 4;

std::string getDirectory(const Url &url)
{
    return std::string(url.origin()).append(url.path().substr(0, url.path().rfind('/') + 1));
}

} // namespace

DuplicatePageDetector::DuplicatePageDetector(std::span<const Url> seeds)
    : m_probeName("404-check-" + std::to_string(QRandomGenerator::global()->generate64())),
      m_seedDirectories(std::from_range, seeds | std::views::transform(getDirectory))
{
}

/// Many servers send the home page for unknown paths. Under these names it is the real one.
bool DuplicatePageDetector::isHomePage(const Url &url) const
{
    const size_t nameStart = url.path().rfind('/') + 1;
    const std::string name = ascii::lowered(url.path().substr(nameStart));
    return (name.empty() || name.starts_with("index.") || name.starts_with("default.")) &&
           (nameStart == 1 || std::ranges::contains(m_seedDirectories, getDirectory(url)));
}

DuplicatePageDetector::Decision DuplicatePageDetector::inspect(const Candidate &candidate)
{
    constexpr size_t singleCount = size_t(1) << 14;
    const auto &[suspicion, signature] = candidate.traits;
    const bool isSuspected = suspicion && isSubstitutePage(*suspicion);
    const bool hasPhrase = isSuspected && suspicion != Reason::LoginPage;
    const uint64_t groupKey = hash64(candidate.url.origin(), signature);
    if (candidate.isSeed)
        m_seedHashes[groupKey] = candidate.contentHash;
    // A site whose pages, the seed included, differ only in numbers and URLs has no error page among them.
    const auto seed = m_seedHashes.find(groupKey);
    const bool resemblesSeed = seed != m_seedHashes.end() && seed->second != candidate.contentHash;
    if (signature == 0 || (!hasPhrase && (candidate.isSeed || resemblesSeed || isHomePage(candidate.url))))
        return {};
    // A login page is linked with many queries, but only a login wall redirects to it.
    const bool countsQuery = suspicion == Reason::LoginPage && candidate.isRedirectTarget;
    const Member member{groupKey, candidate.id,
                        hash64(countsQuery ? candidate.url.pathAndQuery() : candidate.url.path())};
    const bool isSoft404 = matchesProbe(candidate);
    const bool saysNotFound = suspicion == Reason::Soft404;

    auto found = m_groups.find(member.groupKey);
    if (found == m_groups.end()) {
        m_singles.resize(singleCount);
        Member &single = m_singles[member.groupKey % singleCount];
        if (single.groupKey != member.groupKey && !isSoft404 && !saysNotFound) {
            single = member;
            return {};
        }
        if (m_groups.size() >= maxGroupCount)
            m_groups.clear();
        found = m_groups.try_emplace(member.groupKey).first;
        if (single.groupKey == member.groupKey)
            found->second.members.push_back(std::exchange(single, {}));
    }
    Group &group = found->second;
    if (group.rejection)
        return {group.rejection};
    if (isSoft404)
        return rejectGroup(group, hasPhrase ? suspicion.value_or(Reason::Soft404) : Reason::Soft404);
    if (group.isCleared)
        return {};
    if (!saysNotFound && std::ranges::contains(group.members, member.pathHash, &Member::pathHash))
        return {};
    if (!saysNotFound && group.members.size() + 1 < minGroupSize) {
        group.members.push_back(member);
        return {};
    }
    const std::optional<Reason> label =
        isSuspected || suspicion == Reason::RenderIncomplete ? suspicion : findProminentPhrase(candidate.page);
    return label && label != Reason::Soft404 && candidate.page.text.size() <= maxTemplatedMessageSize
               ? rejectGroup(group, *label)
               : probeGroup(group, candidate);
}

DuplicatePageDetector::Decision DuplicatePageDetector::rejectGroup(Group &group, Reason reason)
{
    group.rejection = reason;
    return {reason, {std::from_range, std::exchange(group.members, {}) | std::views::transform(&Member::id)}};
}

DuplicatePageDetector::Decision DuplicatePageDetector::probeGroup(Group &group, const Candidate &candidate)
{
    if (candidate.canBeProbed) {
        Url probe = chooseProbe(candidate);
        auto &results = m_probesByOrigin[std::string(candidate.url.origin())].results;
        const bool isAllowed = results.size() < maxProbesPerOrigin || results.contains(probe.href());
        if (isAllowed && !results[probe.href()])
            return {.awaitedProbe = std::move(probe)};
    }
    group = {.isCleared = true};
    return {};
}

Url DuplicatePageDetector::chooseProbe(const Candidate &candidate) const
{
    const Url &url = candidate.url;
    std::string probe = std::string(url.origin()) + '/';
    if (candidate.traits.suspicion != Reason::Soft404) {
        // A page that ignores its query or the rest of its path would pass for a soft 404 if it were probed there.
        for (const std::string &directory : m_seedDirectories) {
            if (directory.size() > probe.size() && url.href().starts_with(directory))
                probe = directory;
        }
        probe += m_probeName;
    } else {
        // Any value or id may be the one that selects the page, while the server ignores the others.
        const bool hasValues = url.query().contains('=');
        for (std::string_view path = hasValues ? url.path().substr(1) : ascii::trimmed(url.path(), ascii::ByteSet("/"));
             !path.empty();) {
            const std::string_view segment = ascii::takeUntil(path, '/');
            const bool isId = ascii::digits.occursIn(segment) || (path.empty() && !hasValues);
            probe.append(isId ? m_probeName : segment).append(path.empty() ? "" : "/");
        }
        for (std::string_view query = hasValues ? url.query() : ""; !query.empty();) {
            std::string_view parameter = ascii::takeUntil(query, '&');
            probe.append(ascii::takeUntil(parameter, '='))
                .append(1, '=')
                .append(m_probeName)
                .append(query.empty() ? "" : "&");
        }
        if (!probe.contains(m_probeName))
            probe += m_probeName;
    }
    return Url::parse(probe).value_or(url);
}

bool DuplicatePageDetector::matchesProbe(const Candidate &candidate) const
{
    const auto probes =
        m_probesByOrigin.empty() ? m_probesByOrigin.end() : m_probesByOrigin.find(candidate.url.origin());
    if (probes == m_probesByOrigin.end())
        return false;
    return std::ranges::any_of(probes->second.results | std::views::values, [&candidate](const auto &result) {
        return result &&
               (result->signature == candidate.traits.signature ||
                (candidate.traits.suspicion == Reason::Soft404 && result->redirectTarget == candidate.url.href()));
    });
}

void DuplicatePageDetector::recordProbe(const Url &probe, ProbeResult result)
{
    m_probesByOrigin[std::string(probe.origin())].results[probe.href()] = std::move(result);
}

} // namespace cw
