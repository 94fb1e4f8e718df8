#include "planning/Explanation.h"

#include "base/Tr.h"
#include "planning/Checks.h"
#include "planning/PagePredictor.h"
#include "planning/StoredPolicy.h"
#include "profile/Entries.h"
#include "store/Crawls.h"
#include "store/Visits.h"

namespace cw {

namespace {

/// Guards against referrers that run in a circle.
constexpr qsizetype longestPath = 10'000;

Explanation explainUnreached(const Url &url, const Policy &policy, const Scope &scope, const RobotsRules *robots)
{
    const Arrival arrival{.depth = policy.profile().mode == StartMode::Sitemap ? 0 : 1};
    Verdict verdict = policy.links().judgeLink(url, arrival, scope, 0);
    if (verdict.outcome() == Outcome::Queued && robots)
        verdict = Policy::judgeRobots(url, *robots);
    const bool passes = verdict.outcome() == Outcome::Queued;
    return {{.url = toQString(url.href()), .verdict = verdict, .depth = arrival.depth},
            passes,
            {},
            stepsTo(verdict, passes, url, arrival, 0, policy.profile(), robots),
            passes ? Tr::tr("No known link leads to it. If one did, it would be requested.")
                   : Tr::tr("No known link leads to it. If one did: %1").arg(verdict.message())};
}

} // namespace

const char *nameOf(Explanation::Step::State state)
{
    constexpr const char *names[] = {"passed", "decided", "exempt", "unchecked"};
    return names[size_t(state)];
}

Result<Url> normalFormOf(const QString &typedUrl, const Policy &policy)
{
    const std::string text = typedUrl.trimmed().toStdString();
    const Result<Url> web = parseStartUrl(text);
    const std::optional<Url> url = web ? *web : Url::parse(text);
    if (!url)
        return Error::badInput(web.error().message);
    std::string storage;
    return Url::parse(policy.normaliser().normalise(url->locator(), storage)).value_or(*url);
}

Result<Explanation> explain(const Prediction &prediction, Database *database, const QString &typedUrl)
{
    const Policy &policy = prediction.run->policy;
    const Result<Url> url = normalFormOf(typedUrl, policy);
    if (!url)
        return url.error();
    PagePredictor predictor(*prediction.map, *prediction.run, database);
    const Prediction::Entry *entry = prediction.entryFor(url->href());
    if (!entry)
        return explainUnreached(*url, policy, prediction.scope, predictor.robotsOf(*url));

    const Node node = prediction.find(url->href());
    Explanation explanation{rowOf(prediction, node, database), entry->isUnknown, {}, {}, describe(prediction, *entry)};
    for (Node step = node; step != noNode && explanation.path.size() < longestPath;
         step = prediction.entries[step].referrer)
        explanation.path.prepend(toQString(prediction.urlOf(step).href()));
    explanation.steps = stepsTo(explanation.row.verdict, outcomeOf(entry->reason) == Outcome::Queued, *url,
                                entry->arrival, explanation.row.status, policy.profile(), predictor.robotsOf(*url));
    return explanation;
}

Result<Explanation> explain(Database &database, CrawlId crawl, const QString &typedUrl)
{
    const Result<Profile> profile = crawls::profile(database, crawl);
    if (!profile)
        return profile.error();
    const Policy policy = policyIn(database, crawl, *profile);
    const Result<Url> url = normalFormOf(typedUrl, policy);
    if (!url)
        return url.error();
    const std::optional<OriginFacts> facts = findOriginFacts(database, url->origin());
    const RobotsRules rules = RobotsRules::parse(facts ? facts->robotsTxt : "", policy.identity().robotsToken);
    const RobotsRules *robots = facts ? &rules : nullptr;
    const std::optional<Visit> visit = visits::find(database, crawl, urls::find(database, url->href()));
    if (!visit)
        return explainUnreached(*url, policy, visits::scopeOf(database, crawl, policy), robots);

    Explanation explanation{views::urlRow(database, crawl, visit->url), false, {}, {}, visit->verdict.message()};
    for (std::optional<Visit> step = visit; step && explanation.path.size() < longestPath;
         step = visits::find(database, crawl, step->referrer))
        explanation.path.prepend(toQString(urls::get(database, step->url).href()));
    explanation.steps = stepsTo(visit->verdict, visit->verdict.outcome() == Outcome::Queued, *url, visit->arrival,
                                visit->status, *profile, robots);
    return explanation;
}

UrlRow rowOf(const Prediction &prediction, Node node, Database *database)
{
    const Prediction::Entry &entry = prediction.entries[node];
    UrlRow row{.url = toQString(prediction.urlOf(node).href()),
               .verdict = prediction.verdictOf(entry),
               .depth = entry.arrival.depth};
    if (entry.referrer != noNode)
        row.referrer = toQString(prediction.urlOf(entry.referrer).href());
    if (const MapPage *page = isUnloaded(entry.reason) ? nullptr : prediction.pageAt(node)) {
        row.status = page->status;
        row.contentType = toQString(page->mediaType);
        row.title = views::titleOf(*database, page->version);
    }
    return row;
}

QString labelOf(Explanation::Step::State state)
{
    return std::array{Tr::tr("Passed"), Tr::tr("Decides"), Tr::tr("Exempt"), Tr::tr("Not checked")}.at(size_t(state));
}

} // namespace cw
