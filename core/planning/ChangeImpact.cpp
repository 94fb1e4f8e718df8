#include "planning/ChangeImpact.h"

#include "base/Tr.h"
#include "engine/StoredPages.h"
#include "planning/StoredPolicy.h"
#include "policy/Revision.h"
#include "store/Crawls.h"

namespace cw {

QString ChangeImpact::describe() const
{
    const QString sentences[] = {
        Tr::tr("Queued URLs that this takes: %L1."), Tr::tr("Rejected URLs that it queues: %L1."),
        Tr::tr("Pages that leave the index: %L1."), Tr::tr("Loaded pages that join the index: %L1.")};
    QStringList parts;
    for (size_t effect = 0; effect < counts.size(); ++effect) {
        if (counts.at(effect) > 0)
            parts << sentences[effect].arg(counts.at(effect));
    }
    if (parts.isEmpty())
        parts << Tr::tr("No URL that is known so far changes its outcome.");
    if (mayFindMore)
        parts << Tr::tr("The links of loaded pages are read again, which may queue more.");
    return parts.join(' ');
}

ChangeImpact assessChange(Database &database, CrawlId crawl, const Profile &profile, const std::stop_token &stopToken)
{
    using Effect = ChangeImpact::Effect;
    const Result<Profile> stored = crawls::profile(database, crawl);
    const Revision revision = Revision::between(stored ? *stored : profile, profile);
    ChangeImpact impact{.mayFindMore = revision.links};
    if (!revision.urls && !revision.documents)
        return impact;

    const Policy policy = policyIn(database, crawl, profile);
    const Scope scope = visits::scopeOf(database, crawl, policy);
    const SiteStates states = crawls::siteStates(database, crawl);
    StringMap<int64_t> acceptedByHost;
    for (const OriginRecord &origin : crawls::origins(database, crawl))
        acceptedByHost[std::string(urls::parseStored(origin.text).host())] += origin.accepted;
    const auto note = [&impact](Effect effect, const Url &url, const Verdict &verdict) {
        if (++impact.counts.at(size_t(effect)) <= ChangeImpact::mostExamples)
            impact.examples.push_back({effect, toQString(url.href()), verdict});
    };

    const auto judgeUrl = [&](const Visit &visit, const Url &url) {
        const bool wasAccepted = visit.origin != OriginId::None;
        int64_t &accepted = acceptedByHost[std::string(url.host())];
        const Verdict verdict = policy.links().judgeLink(url, visit.arrival, scope, accepted - wasAccepted);
        const bool isAccepted =
            verdict.outcome() == Outcome::Queued && stateOf(states, url.site()) != SiteState::Dropped;
        accepted += isAccepted - wasAccepted;
        if (isAccepted && !wasAccepted)
            note(Effect::JoinsQueue, url, visit.verdict);
        else if (!isAccepted && visit.verdict.outcome() != Outcome::Rejected)
            note(Effect::LeavesQueue, url, verdict);
    };
    const auto judgePage = [&](const Visit &visit, const Url &url) {
        const auto judged = judgeStoredPage(database, policy, visit, url);
        if (judged && judged->verdict.isInIndex() && !visit.verdict.isInIndex())
            note(Effect::JoinsIndex, url, visit.verdict);
        else if (judged && !judged->verdict.isInIndex() && visit.verdict.isInIndex())
            note(Effect::LeavesIndex, url, judged->verdict);
    };
    visits::forEach(
        database, crawl, [&revision](Reason reason) { return isUnloaded(reason) ? revision.urls : revision.documents; },
        [&](const VisitedUrl &known) {
            if (isUnloaded(known.visit.verdict.reason))
                judgeUrl(known.visit, known.url);
            else
                judgePage(known.visit, known.url);
            return !stopToken.stop_requested();
        });
    return impact;
}

} // namespace cw
