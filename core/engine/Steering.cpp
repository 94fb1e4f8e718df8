#include "engine/Steering.h"

#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/Settings.h"
#include "store/Traps.h"

namespace cw {

namespace {

/// With a normaliser, in the form in which the crawl knows them.
Result<std::vector<Url>> parseUrls(const QStringList &typed, const Normaliser *normaliser = nullptr)
{
    std::vector<Url> urls;
    std::string storage;
    for (const QString &line : typed) {
        if (line.trimmed().isEmpty())
            continue;
        const Result<Url> url = parseStartUrl(line.trimmed().toStdString());
        if (!url)
            return Error::badInput(url.error().message);
        urls.push_back(normaliser ? Url::parse(normaliser->normalise(url->locator(), storage)).value_or(*url) : *url);
    }
    return urls;
}

QString describeUrls(const std::vector<Url> &urls)
{
    const QString first = urls.empty() ? QString() : toQString(urls.front().href());
    return urls.size() > 1 ? Tr::tr("%1 and %2 more").arg(first, QString::number(urls.size() - 1)) : first;
}

} // namespace

Steering::Steering(Database &database, OpenCrawls &crawls, CrawlRecord crawl)
    : m_database(database), m_crawls(crawls), m_crawl(std::move(crawl))
{
}

Status Steering::carryOut(const Request &request)
{
    Status done = dispatch(request);
    // A crawl that has been given more to do is no longer finished.
    if (const ActiveCrawl *live = m_crawls.find(m_crawl.id); live && done) {
        const CrawlRecord &now = live->record();
        if (now.hasEnded() && now.state != CrawlState::Terminated && now.tally[Outcome::Queued] > 0 &&
            !now.isAtPageLimit())
            m_crawls.setState(now, CrawlState::Paused);
    }
    return done;
}

Status Steering::dispatch(const Request &request)
{
    switch (request.command) {
    case Command::Resume:
    case Command::Recover: return resume(request.settings);
    case Command::ChangeRules:
        return editProfile([&](Profile &profile) { return applySettings(profile, request.settings); });
    case Command::AddStartPoints: return addStartPoints(request.urls);
    case Command::MoveToFront: return moveToFront(request.urls);
    case Command::ReleaseTrap:
    case Command::ExcludeTrap: return settleTrap(request.trap, request.command == Command::ReleaseTrap);
    case Command::Undo: return undo();
    default: break;
    }
    if (request.command == Command::Retry && request.host.isEmpty())
        return retry(request.urls, {});
    const Result<std::string> site = findSite(request.host);
    if (!site)
        return site.error();
    switch (request.command) {
    case Command::Retry: return retry(request.urls, *site);
    case Command::DelayHost: return delayHost(*site, request.delayMs);
    case Command::PauseHost: return setSiteState(*site, SiteState::Paused);
    case Command::DropHost: return setSiteState(*site, SiteState::Dropped);
    default: return setSiteState(*site, SiteState::Active);
    }
}

Result<std::string> Steering::findSite(const QString &host)
{
    std::string site = siteOfTypedHost(host.trimmed().toStdString());
    for (const OriginRecord &origin : crawls::origins(m_database, m_crawl.id)) {
        if (origin.site == site)
            return site;
    }
    return Error::badInput(Tr::tr("The crawl has no host \"%1\". Leave out the scheme, port and path.").arg(host));
}

void Steering::record(const Wording &summary, const std::optional<Reversal> &reversal)
{
    const int64_t queued = m_crawls.find(m_crawl.id)->record().tally[Outcome::Queued];
    changes::record(m_database, m_crawl.id, summary, queued - m_crawl.tally[Outcome::Queued], reversal);
}

/// Whoever gives new work to a crawl that has ended wants it done. A pause stands.
void Steering::runIfEnded()
{
    if (m_crawl.hasEnded())
        m_crawls.setState(m_crawl, CrawlState::Running);
}

Status Steering::resume(const QStringList &settings)
{
    if (Status edited = editProfile([&](Profile &profile) { return applySettings(profile, settings); }); !edited)
        return edited;
    m_crawls.find(m_crawl.id)->retry(Outcome::Held);
    m_crawls.setState(m_crawl, CrawlState::Running);
    return {};
}

Status Steering::editProfile(const std::function<Status(Profile &)> &edit, const Wording &summary)
{
    const Result<Profile> before = crawls::profile(m_database, m_crawl.id);
    if (!before)
        return before.error();
    Profile after = *before;
    if (Status edited = edit(after); !edited)
        return edited;
    if (const Result<ActiveCrawl *> revised = m_crawls.revise(m_crawl, after); !revised)
        return revised.error();
    if (after != *before)
        record([&] { return summary ? summary() : describeDifference(*before, after); },
               Reversal{changedSettings(*before, after)});
    return {};
}

Status Steering::delayHost(const std::string &site, std::optional<int64_t> delayMs)
{
    const auto edit = [&](Profile &profile) -> Status {
        // The option of the same name knows the limits.
        if (Profile scratch; delayMs) {
            if (Status valid = applySettings(scratch, {"delayMs=" + QString::number(*delayMs)}); !valid)
                return valid;
        }
        const auto typed =
            std::ranges::find(profile.hosts, site, [](const auto &entry) { return siteOfTypedHost(entry.first); });
        const std::string name = typed == profile.hosts.end() ? site : typed->first;
        profile.hosts[name].delayMs = delayMs;
        if (profile.hosts[name] == HostRules())
            profile.hosts.erase(name);
        return {};
    };
    return editProfile(edit, [&] {
        return delayMs ? Tr::tr("Set the delay of the host %1 to %2 ms").arg(toQString(site), QString::number(*delayMs))
                       : Tr::tr("Gave the host %1 the crawl's own delay").arg(toQString(site));
    });
}

Status Steering::addStartPoints(const QStringList &typed)
{
    const Result<std::vector<Url>> urls = parseUrls(typed);
    Result<Profile> profile = crawls::profile(m_database, m_crawl.id);
    if (!urls || !profile)
        return urls ? profile.error() : urls.error();
    if (urls->empty())
        return Error::badInput(Tr::tr("No start point was given."));
    const bool takesTypedUrls = profile->mode == StartMode::Urls || profile->mode == StartMode::LinkList;
    for (size_t i = 0; takesTypedUrls && i < urls->size(); ++i) {
        if (!std::ranges::contains(profile->startUrls, (*urls)[i].href()))
            profile->startUrls.push_back((*urls)[i].href());
    }
    if (const auto revised = m_crawls.revise(m_crawl, *profile, takesTypedUrls ? std::vector<Url>() : *urls); !revised)
        return revised.error();
    record([&] { return Tr::tr("Added start points: %1").arg(describeUrls(*urls)); });
    runIfEnded();
    return {};
}

Status Steering::retry(const QStringList &typed, const std::string &site)
{
    if (const Result<std::vector<Url>> valid = parseUrls(typed); !valid)
        return valid.error();
    // A password, a cookie file or a setting may have been put right since the crawl was opened.
    const Result<Profile> profile = crawls::profile(m_database, m_crawl.id);
    const Result<ActiveCrawl *> crawl = profile ? m_crawls.revise(m_crawl, *profile) : profile.error();
    if (!crawl)
        return crawl.error();
    const Result<std::vector<Url>> urls = parseUrls(typed, &(*crawl)->run()->policy.normaliser());
    if (!urls)
        return urls.error();
    StringSet named;
    for (const Url &url : *urls)
        named.insert(url.href());
    const auto isSelected = [&](const Url &url) {
        return (named.empty() || named.contains(url.href())) && (site.empty() || url.site() == site);
    };
    (*crawl)->clearRetryAfter(isSelected);
    const int64_t count = (*crawl)->retry(Outcome::Failed, isSelected) + (*crawl)->retry(Outcome::Held, isSelected);
    if (count == 0)
        return Error{Tr::tr("There is no failed or held URL to retry.")};
    record([&] { return Tr::tr("Retried failed and held URLs: %1").arg(count); });
    runIfEnded();
    return {};
}

Status Steering::moveToFront(const QStringList &typed)
{
    const Result<ActiveCrawl *> crawl = m_crawls.open(m_crawl);
    if (!crawl)
        return crawl.error();
    const Result<std::vector<Url>> urls = parseUrls(typed, &(*crawl)->run()->policy.normaliser());
    if (!urls)
        return urls.error();
    if ((*crawl)->moveToFront(*urls) == 0)
        return Error{Tr::tr("None of these URLs is waiting in the queue: %1").arg(describeUrls(*urls))};
    record([&] { return Tr::tr("Moved to the front: %1").arg(describeUrls(*urls)); });
    return {};
}

Status Steering::setSiteState(const std::string &site, SiteState state)
{
    const Result<ActiveCrawl *> crawl = m_crawls.open(m_crawl);
    if (!crawl)
        return crawl.error();
    const SiteState before = stateOf((*crawl)->frontier().siteStates(), site);
    if (before == state)
        return {};
    (*crawl)->setSiteState(site, state);
    const auto summary = [&] {
        const QString sentence = state == SiteState::Paused    ? Tr::tr("Paused the host %1")
                                 : state == SiteState::Dropped ? Tr::tr("Dropped the host %1")
                                                               : Tr::tr("Resumed the host %1");
        return sentence.arg(toQString(site));
    };
    record(summary, Reversal{.site = site, .siteState = before});
    return {};
}

Status Steering::settleTrap(int number, bool releases)
{
    const std::vector<Trap> known = traps::all(m_database, m_crawl.id);
    if (number < 1 || number > std::ssize(known))
        return Error::badInput(Tr::tr("The crawl has no trap number %1.").arg(number));
    const Trap &trap = known[size_t(number) - 1];
    if (releases) {
        const Result<ActiveCrawl *> crawl = m_crawls.open(m_crawl);
        if (!crawl)
            return crawl.error();
        (*crawl)->releaseTrap(size_t(number) - 1);
        record([&] { return Tr::tr("Released the trap %1").arg(toQString(trap.pattern)); });
    } else if (Status edited = editProfile([&trap](Profile &profile) {
                   trap.addRuleTo(profile);
                   return Status();
               });
               !edited) {
        return edited;
    }
    runIfEnded();
    return {};
}

Status Steering::undo()
{
    const std::optional<changes::Undoable> change = changes::nextToUndo(m_database, m_crawl.id);
    if (!change)
        return Error{Tr::tr("The crawl has no change that can be undone.")};
    const Reversal &reversal = change->reversal;
    Result<Profile> profile = crawls::profile(m_database, m_crawl.id);
    if (!profile)
        return profile.error();
    if (Status applied = applySettings(*profile, reversal.settings); !applied)
        return applied;
    const Result<ActiveCrawl *> crawl = m_crawls.revise(m_crawl, *profile);
    if (!crawl)
        return crawl.error();
    if (!reversal.site.empty())
        (*crawl)->setSiteState(reversal.site, reversal.siteState);
    changes::markUndone(m_database, *change);
    record([&] { return Tr::tr("Undid: %1").arg(inThreadLanguage(change->summary)); });
    return {};
}

} // namespace cw
