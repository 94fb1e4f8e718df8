#include "policy/TrapDetector.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "policy/Fingerprint.h"
#include "profile/PatternAdvice.h"
#include "profile/PatternSet.h"

#include <ranges>

namespace cw {

namespace {

// A group is a trap if, of this many pages in a row, hardly any brings something new while the group grows.
constexpr int windowPages = 60;
constexpr int mostFruitfulPages = 4;
constexpr int leastGrowth = 15;
// Responses overtake each other, so a trap's few new pages can end one window after another. A longer view, which lets
// this many bring something, does not depend on where they fall.
constexpr size_t mostFruitfulInLongView = 12;
constexpr int shortestWindow = 15;
// The first pages of a trap are new too.
constexpr int provingWindows = 10;

constexpr size_t rememberedHashes = size_t(1) << 18;
constexpr size_t mostGroups = 50'000;
constexpr size_t mostParameterSets = 1000;
constexpr qsizetype mostSamples = 5;

std::set<std::string> parameterSetOf(const Url &url)
{
    return std::ranges::to<std::set<std::string>>(parameterNames(url));
}

std::string anyOf(const std::set<std::string> &patterns)
{
    std::string alternatives;
    for (const std::string &pattern : patterns)
        alternatives += (alternatives.empty() ? "(" : "|") + pattern;
    return alternatives + ')';
}

std::string repetitionPattern(const std::deque<Url> &urls)
{
    std::set<std::string> repeats;
    for (const Url &url : urls) {
        const std::string segment = escapePattern(repeatedSegment(url.path()));
        repeats.insert(std::string(segment).append("/(.*/)?").append(segment));
    }
    return escapePattern(urls.back().origin()) + "/(.*/)?" + anyOf(repeats) + "([/?].*)?";
}

/// URLs with two or more filters. A parameter is no filter if it turns pages, or if its pages still bring something.
/// Empty if few of the URLs combine filters.
std::string filterPattern(const std::deque<Url> &urls,
                          const std::map<std::set<std::string>, bool> &fruitfulByParameters)
{
    std::set<std::string> useful;
    for (const auto &[names, isFruitful] : fruitfulByParameters) {
        if (isFruitful && names.size() <= 2)
            useful.insert(names.begin(), names.end());
    }
    std::set<std::string> filters;
    size_t combining = 0;
    for (const Url &url : urls) {
        int count = 0;
        for (const std::string_view name : parameterNames(url)) {
            if (!useful.contains(std::string(name)) && !ascii::hasWord("page p pg paged start offset id", name)) {
                filters.insert(escapePattern(name));
                ++count;
            }
        }
        combining += count >= 2;
    }
    if (3 * combining < urls.size())
        return {};
    const std::string filter = anyOf(filters) + "=[^&]*";
    const Url &last = urls.back();
    return escapePattern(std::string(last.origin()).append(last.path())) + R"(\?(.*&)?)" + filter + "&(.*&)?" + filter +
           "(&.*)?";
}

} // namespace

void TrapDetector::beginPage(const Url &url, std::string_view fingerprint)
{
    m_page = fingerprint.empty() ? UrlShape() : UrlShape::of(url);
    m_isFruitful = false;
    forEachHash(fingerprint,
                [this, site = hash64(url.origin())](uint64_t hash) { m_isFruitful |= isNew(site + hash); });
}

bool TrapDetector::isNew(uint64_t hash)
{
    m_seen.resize(rememberedHashes);
    // Two places each, or two hashes that collide would take turns and always look new.
    uint64_t &first = m_seen[hash % rememberedHashes];
    uint64_t &second = m_seen[(hash % rememberedHashes) ^ 1];
    if (first == hash || second == hash)
        return false;
    second = std::exchange(first, hash);
    return true;
}

void TrapDetector::noteFound(const Url &url)
{
    if (m_groups.empty() && (m_page.kind == TrapKind::None || m_isFruitful))
        return;
    const UrlShape shape = UrlShape::of(url);
    const bool isOwn = shape.group == m_page.group;
    // A series is suspect only if it feeds itself: many pages that a list leads to may well look alike.
    if (const auto group = m_groups.find(shape.group);
        group != m_groups.end() && (isOwn || shape.kind != TrapKind::Series))
        ++group->second.growth;
    // A link that only carries the page's own address, as one to a login does, is no find.
    const bool carriesAddress = url.query().contains("%3F") || url.query().find('?', 1) != std::string_view::npos;
    m_isFruitful |= !isOwn && shape.kind <= TrapKind::Series && !carriesAddress;
}

std::optional<Trap> TrapDetector::endPage(const Url &url)
{
    const UrlShape shape = std::exchange(m_page, {});
    if (shape.kind == TrapKind::None ||
        (shape.kind == TrapKind::Series && m_isFruitful && !m_groups.contains(shape.group)))
        return std::nullopt;
    if (m_groups.size() > mostGroups)
        m_groups.clear();
    Group &group = m_groups[shape.group];
    ++group.pages;
    group.fruitfulPages += m_isFruitful;
    (group.barren <<= 1).set(0, !m_isFruitful);
    if (!m_isFruitful)
        group.barrenUrls.push_back(url);
    if (group.barrenUrls.size() > windowPages)
        group.barrenUrls.pop_front();
    if (shape.kind == TrapKind::Filters && group.fruitfulByParameters.size() < mostParameterSets)
        group.fruitfulByParameters[parameterSetOf(url)] = m_isFruitful;

    const bool isCleared = group.fruitfulPages > mostFruitfulPages;
    const bool isLongBarren = group.barren.count() + mostFruitfulInLongView >= group.barren.size() &&
                              group.pages >= shortestWindow && group.growth >= leastGrowth;
    if (!isCleared && !isLongBarren && group.pages < windowPages)
        return std::nullopt;
    std::optional<Trap> trap = !isCleared && group.growth >= leastGrowth ? describe(shape, group) : std::nullopt;
    const bool isGood = isCleared && group.pages <= 2 * group.fruitfulPages;
    group.goodWindows = isGood ? group.goodWindows + 1 : 0;
    group.growth = group.pages = group.fruitfulPages = 0;
    if (!isCleared || isGood) {
        group.barren.reset();
        group.barrenUrls.clear();
    }
    return trap;
}

bool TrapDetector::isUnproven(const Url &url) const
{
    const UrlShape shape = UrlShape::of(url);
    if (shape.kind <= TrapKind::Series)
        return false;
    const auto group = m_groups.find(shape.group);
    return group == m_groups.end() || group->second.goodWindows < provingWindows;
}

std::optional<Trap> TrapDetector::describe(const UrlShape &shape, const Group &group)
{
    const Url &last = group.barrenUrls.back();
    Trap trap{shape.kind, shape.group};
    switch (shape.kind) {
    case TrapKind::Session:
        trap.pattern = sessionPattern(last);
        trap.parameter = sessionParameter(last);
        break;
    case TrapKind::RepeatingPath: trap.pattern = repetitionPattern(group.barrenUrls); break;
    case TrapKind::Filters: trap.pattern = filterPattern(group.barrenUrls, group.fruitfulByParameters); break;
    default: trap.pattern = seriesPattern(last);
    }
    // A URL can be made so that no pattern fits it.
    if (trap.pattern.empty() || !checkPattern(trap.pattern))
        return std::nullopt;
    const PatternSet members({trap.pattern});
    for (auto url = group.barrenUrls.rbegin(); url != group.barrenUrls.rend() && trap.samples.size() < mostSamples;
         ++url) {
        if (members.accepts(url->href()))
            trap.samples << toQString(url->href());
    }
    return trap.samples.isEmpty() ? std::nullopt : std::optional(trap);
}

} // namespace cw
