#include "planning/MapWarnings.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "profile/Validation.h"

namespace cw {

namespace {

/// Each line costs a compilation, and a long list is not typed by hand.
constexpr size_t mostReviewedLines = 30;

/// For each pattern, the first URL of the map that it matches, or noNode. One pass serves them all.
StringMap<Node> firstMatches(const SiteMap &map, Lines patterns)
{
    StringMap<Node> matches;
    for (const std::string &pattern : patterns)
        matches.emplace(pattern, noNode);
    for (Node node = 0; node < map.urls.size() && !patterns.empty();) {
        const PatternSet remaining(patterns);
        while (node < map.urls.size() && !remaining.firstMatch(map.urls[node].href()))
            ++node;
        if (const auto pattern = node < map.urls.size() ? remaining.firstMatch(map.urls[node].href()) : std::nullopt) {
            matches.find(*pattern)->second = node;
            std::erase(patterns, *pattern);
        }
    }
    return matches;
}

struct Reviewer {
    const Prediction &prediction;
    const Summary &summary;
    const SiteMap &map = *prediction.map;
    const Policy &policy = prediction.run->policy;
    std::vector<Problem> warnings{};

    void warn(const char *option, int line, QString cause)
    {
        warnings.push_back({*findOption(option), line, std::move(cause)});
    }
    QString text(Node node) const { return toQString(prediction.urlOf(node).href()); }

    /// Trimmed, with the blank ones.
    Lines linesOf(const char *option) const
    {
        const Lines &typed = policy.profile().*std::get<LinesField>((*findOption(option))->field).member;
        Lines lines;
        for (size_t line = 0; line < std::min(typed.size(), mostReviewedLines); ++line)
            lines.emplace_back(ascii::trimmed(typed[line]));
        return lines;
    }

    int64_t decidedBy(Reason reason, std::string_view pattern = {}) const
    {
        const auto rule = std::ranges::find_if(summary.rules, [&](const Summary::Rule &each) {
            return each.verdict.reason == reason && (pattern.empty() || each.verdict.detail == pattern);
        });
        return rule == summary.rules.end() ? 0 : rule->urls;
    }

    void reviewStartPoints()
    {
        constexpr size_t mostReviewed = 20;
        const std::vector<StartPoint> &starts = policy.startPoints();
        std::string storage;
        const auto entryFor = [&](std::string_view locator) {
            return prediction.entryFor(policy.normaliser().normalise(locator, storage));
        };
        for (size_t index = 0; index < std::min(starts.size(), mostReviewed); ++index) {
            const QString start = toQString(starts[index].url.href());
            const Prediction::Entry *entry = entryFor(starts[index].url.locator());
            std::string target;
            for (int hops = 0; entry && outcomeOf(entry->reason) == Outcome::Redirected && hops < LinkRules::mostHops;
                 ++hops)
                entry = entryFor(target = prediction.details[entry->detail]);
            if (!entry || starts[index].arrival.role != Role::Start ||
                (fateOf(*entry) != Fate::Rejected && fateOf(*entry) != Fate::Failed))
                continue;
            const QString cause = describe(prediction, *entry);
            warn("crawlingURL", 0,
                 target.empty() ? Tr::tr("The start point %1 would not be loaded. %2").arg(start, cause)
                                : Tr::tr("The start point %1 redirects to %2, which would not be loaded. %3")
                                      .arg(start, toQString(target), cause));
        }
    }

    /// `survivors` is how many URLs get past all exclusions of this kind.
    void reviewExclusions(const char *option, Reason reason, int64_t survivors)
    {
        const Lines lines = linesOf(option);
        Lines idle;
        std::ranges::copy_if(lines, std::back_inserter(idle),
                             [&](const std::string &line) { return !line.empty() && decidedBy(reason, line) == 0; });
        const StringMap<Node> matches = firstMatches(map, idle);
        const int64_t exempt = reason == Reason::Excluded ? std::ssize(policy.startPoints()) : 0;
        for (int number = 0; const std::string &line : lines) {
            ++number;
            if (const auto match = matches.find(line); match != matches.end())
                warn(option, number, describeIdle(match->second));
            else if (!line.empty() && survivors <= exempt &&
                     (reason == Reason::Excluded || summary.count(Fate::Unknown) == 0 || line == ".*"))
                warn(option, number,
                     Tr::tr("With this pattern, the exclusions match everything that the start points lead to."));
        }
    }

    QString describeIdle(Node match) const
    {
        if (match == noNode)
            return Tr::tr("This pattern matches no URL of the map.");
        const Prediction::Entry &entry = prediction.entries[match];
        return Tr::tr("This pattern is shadowed: it decides nothing, although it matches %1. %2")
            .arg(text(match), !entry.isReached()                  ? Tr::tr("Other rules cut that URL off.")
                              : entry.arrival.role == Role::Start ? Tr::tr("Typed start points are exempt.")
                                                                  : describe(prediction, entry));
    }

    void reviewInclusions(const char *option, Reason reason)
    {
        const Lines lines = linesOf(option);
        Lines patterns = lines;
        std::erase(patterns, "");
        const StringMap<Node> matches = firstMatches(map, patterns);
        const size_t before = warnings.size();
        for (int number = 0; const std::string &line : lines) {
            if (++number; !line.empty() && matches.at(line) == noNode)
                warn(option, number, describeIdle(noNode));
        }
        if (!patterns.empty() && warnings.size() == before && decidedBy(reason) == 0)
            warn(option, 0, Tr::tr("This matches everything in the map, and so changes nothing."));
    }

    void reviewLoadFilter()
    {
        if (decidedBy(Reason::NotIncluded) == 0)
            return;
        const PatternSet wanted(policy.profile().mustMatch);
        int64_t missed = 0;
        Node example = noNode;
        for (Node node = 0; node < map.urls.size(); ++node) {
            if (const Url &url = map.urls[node];
                !prediction.entries[node].isReached() && wanted.accepts(url.href()) && isCutOff(url) && ++missed == 1)
                example = node;
        }
        if (missed > 0) {
            warn("mustmatch", 0,
                 Tr::tr("URLs that match, but are not reached: %1, such as %2. If the way to them leads through pages "
                        "that do not match, use indexmustmatch instead.")
                     .arg(QString::number(missed), text(example)));
        }
    }

    bool isCutOff(const Url &url) const
    {
        std::string storage;
        return policy.normaliser().normalise(url.href(), storage) == url.href() &&
               policy.links().judgeLink(url, {}, prediction.scope, 0).reason == Reason::Queued;
    }

    void reviewPages()
    {
        const auto empty = std::ranges::find_if(map.emptyPages, [this](Node node) {
            return prediction.entries[node].isReached() && !isUnloaded(prediction.entries[node].reason);
        });
        if (empty != map.emptyPages.end())
            warn("renderer", 0,
                 Tr::tr("%1 is empty without JavaScript, so the crawl misses its text and links.").arg(text(*empty)));
        for (const Trap &trap : prediction.traps)
            warn("mustnotmatch", 0,
                 Tr::tr("A suspected trap (%1) would be held. To keep out of it: %2")
                     .arg(labelOf(trap.kind), trap.describeRule()));
    }
};

} // namespace

std::vector<Problem> findMapWarnings(const Prediction &prediction, const Summary &summary)
{
    if (prediction.map->pages.empty())
        return {};
    Reviewer reviewer{prediction, summary};
    reviewer.reviewStartPoints();
    reviewer.reviewExclusions("mustnotmatch", Reason::Excluded,
                              summary.count(Fate::Indexed) + summary.count(Fate::Followed) +
                                  summary.count(Fate::Unknown));
    reviewer.reviewExclusions("indexmustnotmatch", Reason::IndexExcluded, summary.count(Fate::Indexed));
    reviewer.reviewInclusions("mustmatch", Reason::NotIncluded);
    reviewer.reviewInclusions("indexmustmatch", Reason::IndexNotIncluded);
    reviewer.reviewLoadFilter();
    reviewer.reviewPages();
    return std::move(reviewer.warnings);
}

} // namespace cw
