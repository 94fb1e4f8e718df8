#include "policy/PlanSummary.h"

#include "base/Tr.h"
#include "policy/HostPolicy.h"
#include "profile/Entries.h"
#include "profile/HostLogin.h"
#include "profile/OptionTable.h"
#include "url/Location.h"

#include <QFileInfo>

namespace cw {

namespace {

QString describeStart(const Profile &profile)
{
    const std::vector<std::string_view> starts = entriesOf(profile.startUrls);
    const QString urls =
        starts.size() == 1 ? toQString(starts.front().substr(0, 80)) : Tr::tr("%L1 URLs").arg(starts.size());
    switch (profile.mode) {
    case StartMode::Urls:
        return profile.useSitemaps ? Tr::tr("Start at %1 and its sitemaps").arg(urls) : Tr::tr("Start at %1").arg(urls);
    case StartMode::LinkList: return Tr::tr("Start at every link on %1").arg(urls);
    case StartMode::Sitemap:
        return Tr::tr("Load the pages in the sitemap of %1")
            .arg(profile.sitemapUrl.empty() ? urls : toQString(profile.sitemapUrl));
    case StartMode::File: break;
    }
    return profile.listFile.empty()
               ? Tr::tr("Start at the pasted URLs")
               : Tr::tr("Start at the URLs in %1").arg(QFileInfo(toQString(profile.listFile)).fileName());
}

QString describeReach(const Profile &profile)
{
    if (profile.maxDepth == 0 || profile.mode == StartMode::Sitemap)
        return Tr::tr("follow no links");
    if (const Lines starts = sampleStartUrls(profile);
        !starts.empty() && std::ranges::none_of(starts, [](const std::string &url) { return url.starts_with("http"); }))
        return Tr::tr("read the files below it");
    const QString where =
        QStringList{Tr::tr("follow links on the same host"), Tr::tr("follow links within the site"),
                    Tr::tr("follow links within the site and its subdomains"),
                    Tr::tr("follow links below the start folder"), Tr::tr("follow links anywhere")}[int(profile.range)];
    return profile.maxDepth >= Profile().maxDepth ? where : Tr::tr("%1 to depth %2").arg(where).arg(profile.maxDepth);
}

bool isFiltered(const Profile &profile, OptionGroup group)
{
    return std::ranges::any_of(allOptions(), [&](const Option &option) {
        return option.group == group && oppositeOf(option) && !option.isDefault(profile);
    });
}

} // namespace

QString summarise(const Profile &profile)
{
    QStringList clauses{describeStart(profile), describeReach(profile)};
    if (isFiltered(profile, OptionGroup::Filters) || isFiltered(profile, OptionGroup::Links))
        clauses << Tr::tr("skip what the URL filters exclude");
    if (profile.checkExternalLinks || profile.checkResources)
        clauses << Tr::tr("check for broken links");
    if (profile.renderer == Renderer::Chrome)
        clauses << Tr::tr("run each page's JavaScript");
    if (profile.cachePolicy == CachePolicy::CacheOnly)
        clauses << Tr::tr("use only stored copies");
    if (profile.maxPages > 0)
        clauses << Tr::tr("stop at page %L1").arg(profile.maxPages);
    if (profile.deleteOld != DeleteOld::Off && deletionApplies(profile))
        clauses << Tr::tr("offer to remove documents that are gone");
    const QString indexing = !profile.indexText ? Tr::tr("index nothing")
                             : isFiltered(profile, OptionGroup::Indexing)
                                 ? Tr::tr("index the pages that pass the index filters")
                                 : Tr::tr("index the text");
    return Tr::tr("%1, and %2.").arg(clauses.join(", "), indexing);
}

QString describeSpeed(const Profile &profile, const StringSet &ownedSites)
{
    const Lines starts = sampleStartUrls(profile);
    if (!starts.empty() && std::ranges::all_of(starts, [](const std::string &url) { return url.starts_with("file:"); }))
        return Tr::tr("Local files are read without waits.");
    QStringList owned;
    for (const std::string &url : starts) {
        if (const std::string_view site = Location::of(url).site;
            ownedSites.contains(site) && !owned.contains(toQString(site)))
            owned << toQString(site);
    }
    const Pace asked{int(profile.requestsPerHost), Milliseconds(profile.delayMs)};
    const Pace limited = asked.strictestWith(HostPolicy::publicHostLimit);
    if (asked.parallel == limited.parallel && asked.delay == limited.delay)
        return Tr::tr("Each host is asked for %1 at a time, with a wait of at least %2 ms.")
            .arg(asked.parallel)
            .arg(asked.delay.count());
    const QString sentence =
        owned.isEmpty() ? Tr::tr("Local hosts are asked for %1 at a time, with a wait of at least %2 ms. Public hosts "
                                 "are limited to %3 at a time and %4 ms, until you prove that you own them.")
                        : Tr::tr("Local hosts and your own (%5) are asked for %1 at a time, with a wait of at least %2 "
                                 "ms. Other hosts are limited to %3 at a time and %4 ms.")
                              .replace("%5", owned.join(", "));
    return sentence.arg(asked.parallel).arg(asked.delay.count()).arg(limited.parallel).arg(limited.delay.count());
}

QStringList describeAddedRules(const Profile &profile, const Lines &workspaceExclusions)
{
    constexpr qsizetype mostNamed = 10;
    const auto listed = [](QStringList names) {
        if (names.size() > mostNamed)
            names = names.first(mostNamed) << Tr::tr("and %1 more").arg(names.size() - mostNamed);
        return names.join("  ");
    };
    QStringList notes;
    QStringList hosts;
    for (const auto &[host, rules] : profile.hosts)
        hosts << toQString(host);
    if (!hosts.isEmpty())
        notes << Tr::tr("Rules for single hosts are in force: %1").arg(listed(hosts));
    notes += describeSecretsSent(profile);
    if (!workspaceExclusions.empty())
        notes << Tr::tr("Workspace exclusions are in force: %1")
                     .arg(listed(joinLines(workspaceExclusions).split('\n', Qt::SkipEmptyParts)));
    return notes;
}

} // namespace cw
