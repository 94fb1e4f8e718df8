#include "policy/indexing/PageChange.h"

#include "base/Hash.h"
#include "policy/Document.h"
#include "policy/indexing/ResponseClassifier.h"

#include <ranges>

namespace cw {

namespace {

constexpr size_t noiseShingleCount = 4;
constexpr size_t substantialShingleCount = 16;

size_t measureDistance(const Shingles &left, const Shingles &right)
{
    return std::max(subtract(left, right).size(), subtract(right, left).size());
}

uint64_t hashShingles(const Shingles &shingles)
{
    return std::ranges::fold_left(shingles, uint64_t(0), std::bit_xor());
}

} // namespace

PageChange::Sample::Sample(const Page &page, std::span<const uint64_t> urlTokens, VolatileWords volatileWords)
    : shingles(computeShingles(std::string_view(page.text).substr(0, 2 * maxTextSize), urlTokens, volatileWords)),
      textHash(hash64(page.text)), titleHash(digestTokens(page.title).tokenCount > 0 ? hash64(page.title) : 0),
      textSize(page.text.size())
{
}

PageChange::PageChange(const Url &url, const Page &before, const Page &after, std::optional<Reason> suspicion)
    : PageChange(hashTokens(wordsOf(url)), chooseVolatileWords(before.text), before, after, suspicion)
{
}

PageChange::PageChange(std::span<const uint64_t> urlTokens, VolatileWords volatileWords, const Page &before,
                       const Page &after, std::optional<Reason> suspicion)
    : m_before(before, urlTokens, volatileWords), m_after(after, urlTokens, volatileWords),
      m_lost(subtract(m_before.shingles, m_after.shingles)), m_gained(subtract(m_after.shingles, m_before.shingles)),
      m_suspicion(suspicion)
{
    if (m_suspicion == Reason::TruncatedBody && !before.text.starts_with(after.text))
        m_suspicion.reset();
    if (!m_suspicion && !m_lost.empty())
        m_suspicion = findProminentPhrase(after);
    // A page about errors may be rewritten like any other.
    if (m_suspicion && !m_lost.empty() && m_suspicion == findProminentPhrase(before))
        m_suspicion.reset();
    m_kind = classify(before, after);
}

PageChange::Kind PageChange::classify(const Page &before, const Page &after) const
{
    constexpr int navigationAnchorCount = 3;
    if (m_suspicion == Reason::TruncatedBody || (after.text.empty() && after.title.empty() && !before.text.empty()))
        return Kind::Substitution;
    // A site may have a login form, or a request that is refused, on all of its pages.
    const bool isPlausible =
        hasShrunk() || (m_suspicion == Reason::RenderIncomplete && m_after.shingles.size() <= tolerance) ||
        (hasNewTitle() && m_suspicion != Reason::LoginPage && m_suspicion != Reason::RenderIncomplete);
    if (m_suspicion && hasLostMostText() && isPlausible)
        return Kind::Substitution;
    const bool hasLostNearlyAll = m_lost.size() >= 2 * substantialShingleCount &&
                                  10 * m_lost.size() >= 9 * m_before.shingles.size() && hasShrunk();
    if (!hasLostNearlyAll || !hasNewTitle() || countAnchors(after.links, 2) == 2 ||
        countAnchors(before.links, navigationAnchorCount) < navigationAnchorCount)
        return Kind::Edit;
    // Such as the bare output of a script that has crashed.
    return after.title.empty() ? Kind::Substitution : Kind::Collapse;
}

std::vector<PageChange::Key> PageChange::getSimilarityKeys() const
{
    if (m_lost.empty())
        return {{m_after.textHash}};
    constexpr int sketchSize = 4;
    std::vector<Key> keys{{m_after.textHash}, {hashShingles(m_after.shingles)}};
    // The site's template is in both texts, so the gained shingles are the message. Its smallest are a bottom-k
    // MinHash.
    for (const uint64_t shingle : m_gained | std::views::take(sketchSize))
        keys.push_back({shingle, m_gained.size()});
    return keys;
}

uint64_t PageChange::getLossHash() const
{
    return hasLostMostText() ? m_before.textHash : hashShingles(m_lost);
}

PageChange::Evidence PageChange::compareWith(const PageChange &other) const
{
    // One page under two URLs.
    if (m_before.textHash == other.m_before.textHash)
        return Evidence::None;
    const Shingles distinct = subtract(m_before.shingles, other.m_before.shingles);
    const Shingles otherDistinct = subtract(other.m_before.shingles, m_before.shingles);
    const size_t oldDistance = std::max(distinct.size(), otherDistinct.size());
    const size_t newDistance = measureDistance(m_after.shingles, other.m_after.shingles);
    const size_t lostCount = subtract(distinct, m_after.shingles).size();
    const size_t otherLostCount = subtract(otherDistinct, other.m_after.shingles).size();
    // Two pages that are merged keep the text of one at least.
    const bool haveBothLost = 2 * lostCount >= distinct.size() && 2 * otherLostCount >= otherDistinct.size();
    const bool areSuspected = m_suspicion && other.m_suspicion;
    const Evidence evidence =
        areSuspected || lostCount + otherLostCount >= substantialShingleCount ? Evidence::Strong : Evidence::Weak;
    if (m_after.textHash == other.m_after.textHash)
        return haveBothLost ? evidence : Evidence::None;

    // Short texts in a large template are alike as pages, but have gained no common message.
    const size_t commonGainCount = m_gained.size() - subtract(m_gained, other.m_gained).size();
    const size_t allowedDistance = std::min(tolerance, 2 * commonGainCount);
    // A page in the template may keep its heading and its breadcrumbs, and lose only what was between them.
    const size_t gainDistance = measureDistance(m_gained, other.m_gained);
    if (commonGainCount > 0 && gainDistance <= allowedDistance && 4 * lostCount >= 3 * distinct.size() &&
        4 * otherLostCount >= 3 * otherDistinct.size() && newDistance <= 3 * tolerance &&
        std::min(lostCount, otherLostCount) >= std::max(substantialShingleCount, 4 * gainDistance))
        return Evidence::Strong;
    if (newDistance > allowedDistance)
        return Evidence::None;
    if (haveBothLost && oldDistance >= std::max(noiseShingleCount, 4 * newDistance))
        return evidence;
    // The pages were nearly alike before, as those are that differ only in numbers. A rewrite of them all looks the
    // same as an outage, unless there is a further sign.
    const bool haveTitlesConverged =
        m_before.titleHash != other.m_before.titleHash && m_after.titleHash == other.m_after.titleHash;
    // Titles diverge when short pages come back after an outage that went unnoticed.
    const bool haveTitlesDiverged =
        m_before.titleHash == other.m_before.titleHash && m_after.titleHash != other.m_after.titleHash;
    const bool hasFurtherSign =
        areSuspected || haveTitlesConverged || (hasShrunk() && other.hasShrunk() && !haveTitlesDiverged);
    if (newDistance > noiseShingleCount || !hasLostMostText() || !other.hasLostMostText() || !hasFurtherSign)
        return Evidence::None;
    return areSuspected || (haveTitlesConverged && 2 * m_lost.size() >= substantialShingleCount) ? Evidence::Strong
                                                                                                 : Evidence::Weak;
}

} // namespace cw
