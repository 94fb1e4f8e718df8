#include "engine/Prober.h"

#include "base/Tr.h"
#include "engine/Digest.h"
#include "engine/NetworkThread.h"
#include "policy/indexing/PageMarkers.h"
#include "profile/Validation.h"

namespace cw {

namespace {

constexpr size_t mostUrls = 1000;
constexpr int64_t bodyBudget = int64_t(96) << 20;
constexpr Milliseconds cancelPoll(50);

Profile forProbing(Profile profile, const std::vector<Url> &urls)
{
    // As a list, so that the typed start points still decide where a login belongs.
    profile.mode = StartMode::File;
    profile.listFile.clear();
    profile.listLines = {urls.empty() ? "" : urls.front().locator()};
    profile.cachePolicy = CachePolicy::NoCache;
    profile.maxPages = 0;
    profile.retries = 0;
    profile.maxWaitSeconds = std::min<int64_t>(profile.maxWaitSeconds, 30);
    profile.indexText = true;
    profile.storeBodies = false;
    return profile;
}

} // namespace

QString Probe::describeRobots() const
{
    if (!robots)
        return Tr::tr("Not read");
    const RobotsRules::Rule *rule = robots->decidingRule(url.pathAndQuery());
    if (!rule)
        return Tr::tr("Allowed; no rule applies");
    return (rule->allows ? Tr::tr("Allowed by line %1") : Tr::tr("Barred by line %1")).arg(toQString(rule->describe()));
}

QString Probe::describeAnswer() const
{
    if (verdict.reason == Reason::Robots)
        return Tr::tr("Not requested");
    const QString answer = status == 0 ? QString() : QString::number(status) + ' ' + toQString(mediaType);
    const bool saysAll =
        isSuccess(status) ? verdict.outcome() != Outcome::Failed : verdict.reason == Reason::HttpStatus;
    return (saysAll ? answer : answer + ' ' + verdict.message()).simplified();
}

Result<QString> Probe::describeLogin() const
{
    const QString address = toQString(url.href());
    if (status == 401 || verdict.reason == Reason::LoginRefused)
        return Error{Tr::tr("%1 refuses the login.").arg(address)};
    if (verdict.reason == Reason::LoggedOut)
        return Error{Tr::tr("The login does not work: %1 matches loggedOutPattern.").arg(toQString(verdict.detail))};
    if (isSuccess(status) && isPasswordUnused)
        return Error{(hasLoginForm ? Tr::tr("The password was never used: %1 shows a sign-in form, and forms are not "
                                            "submitted. Use a cookie file from your browser.")
                                   : Tr::tr("The password was never used: %1 does not ask for a login."))
                         .arg(address)};
    if (isSuccess(status) && hasLoginForm && page.text.size() <= maxTemplatedMessageSize)
        return Error{Tr::tr("The login does not seem to work: %1 shows a sign-in form.").arg(address)};
    if (!isSuccess(status) || isNotThePage(verdict.reason))
        return Error{Tr::tr("%1: %2").arg(address, verdict.message())};
    return Tr::tr("%1 lets the crawl in, and shows \"%2\".")
        .arg(address, toQString(page.title.empty() ? page.text : page.title).left(80).simplified());
}

QStringList Probe::sitemaps() const
{
    QStringList urls;
    for (size_t i = 0; robots && i < robots->sitemaps().size(); ++i) {
        if (const auto sitemap = Url::parse(robots->sitemaps()[i], &url))
            urls << toQString(sitemap->locator());
    }
    return urls;
}

Result<std::vector<Probe>> probe(ProbePlan plan, NetworkSetup setup, const std::stop_token &stopToken)
{
    if (plan.urls.size() > mostUrls)
        return Error::badInput(Tr::tr("At most %L1 URLs can be checked at once.").arg(mostUrls));
    Profile profile = forProbing(std::move(plan.profile), plan.urls);
    if (const Status valid = validate(profile); !valid)
        return valid.error();
    const Result<WorkspaceSettings> settings = WorkspaceSettings::read(plan.workspaceFolder);
    if (!settings)
        return settings.error();
    const auto run =
        std::make_shared<Run>(CrawlId::None, std::move(profile), Surroundings{{}, plan.urls, settings->ownedSites()});
    Result<Access> access = Access::gather(run->policy, *settings, *setup.secrets);
    if (!access)
        return access.error();
    run->access = std::move(*access);

    std::vector<Probe> probes(plan.urls.size());
    size_t unanswered = probes.size();
    std::vector<Task> tasks;
    tasks.reserve(plan.urls.size());
    for (const Url &url : plan.urls)
        tasks.push_back({.id = UrlId(tasks.size()),
                         .url = Url::parse(url.locator()).value_or(url),
                         .arrival = {.role = Role::Start}});

    bool wasChallenged = false;
    const auto take = [&](Report report) {
        wasChallenged |= report.result.wasChallenged;
        const bool hasLoginForm = markers::hasPasswordField(report.result.body);
        const auto robots = report.robots;
        std::string mediaType = report.result.type.mediaType;
        const Milliseconds delay = report.delay;
        Findings findings = digest(std::move(report));
        Task &task = findings.task;
        const Verdict verdict = findings.verdict.value_or(Verdict());
        const auto target = verdict.reason == Reason::Redirected ? Url::parse(verdict.detail) : std::nullopt;
        if (plan.followsRedirects && target && (target->isHttp() || target->origin() == task.url.origin()) &&
            task.arrival.hops < LinkRules::mostHops) {
            tasks.push_back(
                {.id = task.id, .url = *target, .arrival = {.role = Role::Start, .hops = task.arrival.hops + 1}});
            return;
        }
        Content content = findings.fresh ? std::move(findings.fresh->content) : Content();
        const LoginRules::Home *home = run->policy.logins().homeOf(task.url);
        const bool isPasswordUnused = !wasChallenged && home && task.url.isHttp() && !home->rules->user.empty() &&
                                      home->rules->headers.empty() && home->rules->cookieFile.empty();
        probes[size_t(task.id)] = {task.url, verdict, findings.status,  std::move(mediaType), std::move(content.page),
                                   robots,   delay,   isPasswordUnused, hasLoginForm};
        --unanswered;
    };

    Mailbox reports;
    // Only the network thread holds leases, so it needs no waking when they end.
    ByteBudget budget(bodyBudget, [] {});
    NetworkThread network(std::move(setup),
                          {.report =
                               [&](Report report) {
                                   reports.post(
                                       [&take, report = std::move(report)]() mutable { take(std::move(report)); });
                               },
                           .grantsChanged = [](CrawlId, const AddressGrants &) {},
                           .siteAskedForWait = [](const std::string &, WallTime) {},
                           .originWasRead = [](const std::string &, const OriginFacts &) {}},
                          budget);
    network.open({run});
    while (unanswered > 0) {
        if (stopToken.stop_requested())
            return Error{Tr::tr("Cancelled.")};
        network.add(run->crawl, std::exchange(tasks, {}));
        for (Mailbox::Work &work : reports.takeAll(Clock::now() + cancelPoll))
            work();
    }
    return probes;
}

} // namespace cw
