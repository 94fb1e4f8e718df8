#include "planning/Summary.h"

#include "base/Tr.h"
#include "engine/HostStatus.h"

#include <QLocale>

#include <map>

namespace cw {

namespace {

/// As opposed to saying something of one URL.
bool detailNamesRule(Reason reason)
{
    return reason != Reason::CanonicalDiffers && reason != Reason::Sitemap && reason != Reason::Network &&
           outcomeOf(reason) != Outcome::Redirected;
}

/// Unknown pages are taken to be like the mean of the known ones.
void estimateCost(const Prediction &prediction, Summary &summary)
{
    using Real = std::chrono::duration<double, std::milli>;
    const Policy &policy = prediction.run->policy;
    std::unordered_map<std::string_view, int64_t> requestsByOrigin;
    int64_t answered = 0;
    int64_t requests = 0;
    Real responseTime{0};
    for (Node node = 0; node < prediction.entries.size(); ++node) {
        const Prediction::Entry &entry = prediction.entries[node];
        const bool staysLocal = outcomeOf(entry.reason) == Outcome::Known || entry.reason == Reason::IndexedByUrl;
        if (!entry.isReached() || (isUnloaded(entry.reason) && !entry.isUnknown) || staysLocal)
            continue;
        ++requests;
        ++requestsByOrigin[prediction.urlOf(node).origin()];
        if (const MapPage *page = prediction.pageAt(node)) {
            ++answered;
            summary.bytes += entry.reason == Reason::Checked ? 0 : page->size;
            responseTime += page->elapsed;
        }
    }
    if (answered == 0)
        return;
    summary.bytes += summary.bytes / answered * (requests - answered);
    responseTime /= double(answered);

    const Profile &profile = policy.profile();
    Real longest = responseTime * double(requests) / double(profile.connections);
    if (profile.pagesPerMinute > 0)
        longest = std::max(longest, Real(std::chrono::minutes(requests)) / double(profile.pagesPerMinute));
    std::unordered_map<std::string_view, Real> timeBySite;
    for (const auto &[origin, count] : requestsByOrigin) {
        const auto known = prediction.map->origins.find(origin);
        static const OriginFacts none;
        const OriginFacts &facts = known == prediction.map->origins.end() ? none : known->second;
        const std::string_view site = Location::of(origin).site;
        const Pace pace =
            policy.hosts().paceFor(site, facts.address ? facts.address->classify() : AddressClass::Public,
                                   RobotsRules::parse(facts.robotsTxt, policy.identity().robotsToken).crawlDelay());
        const Real perPage =
            (std::max(Real(pace.delay), responseTime * pace.latencyFactor) + responseTime) / pace.parallel;
        longest = std::max(longest, timeBySite[site] += perPage * double(count));
    }
    summary.time =
        profile.cachePolicy == CachePolicy::CacheOnly ? Milliseconds(0) : std::chrono::ceil<Milliseconds>(longest);
}

/// How much a crawl makes of the page.
int standingOf(const Prediction::Entry *entry)
{
    if (!entry || !entry->isReached())
        return 0;
    const Fate fate = fateOf(*entry);
    return fate == Fate::Indexed || fate == Fate::Unknown ? 2 : fate == Fate::Followed;
}

/// Null unless the other prediction reaches the node's URL.
const Prediction::Entry *counterpart(const Prediction &own, Node node, const Prediction &other)
{
    if (node >= own.map->urls.size())
        return other.entryFor(own.urlOf(node).href());
    return other.entries[node].isReached() ? &other.entries[node] : nullptr;
}

QString describeCutOff(const Prediction &before, Node node, const Prediction &after)
{
    // The limit guards against referrers that run in a circle.
    Node parent = before.entries[node].referrer;
    for (int steps = 0; parent != noNode && steps < 10'000; ++steps, parent = before.entries[parent].referrer) {
        if (const Prediction::Entry *now = counterpart(before, parent, after))
            return Tr::tr("Cut off: the way to it led through %1. %2")
                .arg(toQString(before.urlOf(parent).href()), describe(after, *now));
    }
    return Tr::tr("No start point leads to it any more.");
}

} // namespace

Summary summarise(const Prediction &prediction)
{
    const std::vector<FolderTree::Folder> &folders = prediction.map->tree.folders();
    Summary summary{std::vector<FateCounts>(folders.size())};
    std::map<std::pair<Reason, uint32_t>, int64_t> byRule;
    for (Node node = 0; node < prediction.entries.size(); ++node) {
        const Prediction::Entry &entry = prediction.entries[node];
        if (!entry.isReached())
            continue;
        const Fate fate = fateOf(entry);
        ++summary.folders[prediction.folderOf(node)].at(size_t(fate));
        summary.uncertain += entry.isUncertain;
        if (fate != Fate::Indexed && fate != Fate::Unknown && outcomeOf(entry.reason) != Outcome::Queued)
            ++byRule[{entry.reason, detailNamesRule(entry.reason) ? entry.detail : 0}];
    }
    for (size_t folder = folders.size() - 1; folder > 0; --folder) {
        FateCounts &parent = summary.folders[folders[folder].parent];
        std::ranges::transform(parent, summary.folders[folder], parent.begin(), std::plus());
    }
    for (const auto &[rule, urls] : byRule)
        summary.rules.push_back({{rule.first, rule.second == 0 ? "…" : prediction.details[rule.second]}, urls});
    std::ranges::stable_sort(summary.rules, std::greater(), &Summary::Rule::urls);
    estimateCost(prediction, summary);
    return summary;
}

QString Summary::describe() const
{
    const QLocale locale;
    QStringList parts;
    for (size_t index = 0; index < fateCount; ++index) {
        if (const auto fate = Fate(index); count(fate) > 0 || fate == Fate::Indexed)
            parts << QString("%1 %2").arg(locale.toString(qint64(count(fate))), labelOf(fate).toLower());
    }
    if (bytes == 0)
        return parts.join(", ") + '.';
    return (count(Fate::Unknown) > 0 ? Tr::tr("%1.\nAt least %2 and %3.") : Tr::tr("%1.\nAbout %2 and %3."))
        .arg(parts.join(", "), locale.formattedDataSize(bytes, 1), describeDuration(std::max(time, Milliseconds(1))));
}

QString Summary::describeLimits() const
{
    QStringList sentences;
    if (count(Fate::Unknown) > 0)
        sentences << Tr::tr(
            "The map ends at the unknown URLs. They may lead to more, so these figures are only a lower bound.");
    if (uncertain > 0)
        sentences
            << Tr::tr("URLs whose outcome is uncertain, such as those past a limit or in a trap: %L1.").arg(uncertain);
    return sentences.isEmpty() ? Tr::tr("The map covers all that this profile reaches.") : sentences.join(' ');
}

std::vector<UrlNote> urlsInFolder(const Prediction &prediction, uint32_t folder, size_t limit)
{
    std::vector<UrlNote> notes;
    for (const bool takesOwn : {true, false}) {
        for (Node node = 0; node < prediction.entries.size() && notes.size() < limit; ++node) {
            const Prediction::Entry &entry = prediction.entries[node];
            if (!entry.isReached())
                continue;
            if (const uint32_t own = prediction.folderOf(node);
                (own == folder) == takesOwn && prediction.map->tree.contains(folder, own))
                notes.push_back({toQString(prediction.urlOf(node).href()), fateOf(entry), describe(prediction, entry)});
        }
    }
    return notes;
}

Difference compare(const Prediction &before, const Prediction &after)
{
    Difference difference;
    for (Node node = 0; node < after.entries.size(); ++node) {
        const Prediction::Entry &entry = after.entries[node];
        if (standingOf(&entry) > standingOf(counterpart(after, node, before)) &&
            ++difference.gained <= int64_t(Difference::mostExamples))
            difference.gains.push_back({toQString(after.urlOf(node).href()), fateOf(entry), describe(after, entry)});
    }
    for (Node node = 0; node < before.entries.size(); ++node) {
        const Prediction::Entry *now = counterpart(before, node, after);
        if (standingOf(&before.entries[node]) <= standingOf(now))
            continue;
        const Url &url = before.urlOf(node);
        const std::string &href = url.href();
        std::string storage;
        const std::string_view normal = after.run->policy.normaliser().normalise(href, storage);
        // A page that a rule would reject anyway is lost to that rule, even if no link to it is left.
        const Verdict byRule = now ? Verdict() : after.run->policy.links().judgeLink(url, {}, after.scope, 0);
        const bool isCutOff = !now && normal == href && byRule.outcome() == Outcome::Queued;
        difference.cutOff += isCutOff;
        if (++difference.lost > int64_t(Difference::mostExamples))
            continue;
        const QString message = now              ? describe(after, *now)
                                : isCutOff       ? describeCutOff(before, node, after)
                                : normal != href ? Tr::tr("It is now the same as %1").arg(toQString(normal))
                                                 : byRule.message();
        difference.losses.push_back({toQString(href), now ? fateOf(*now) : Fate::Rejected, message});
    }
    return difference;
}

QString Difference::describe() const
{
    if (gained == 0 && lost == 0)
        return Tr::tr("The last edit gains and loses no page.");
    const QString counts = Tr::tr("The last edit gains %L1 and loses %L2.").arg(gained).arg(lost);
    return cutOff == 0 ? counts : Tr::tr("%1 Cut off from all links: %L2.").arg(counts).arg(cutOff);
}

} // namespace cw
