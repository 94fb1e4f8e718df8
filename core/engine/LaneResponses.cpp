#include "engine/CrawlLoader.h"
#include "engine/Lane.h"
#include "engine/Retries.h"

namespace cw {

namespace {

// RFC 9309, section 2.3.1.2, asks for at least five.
constexpr int mostRobotsRedirects = 10;
// More than a few bad pages can cause, yet it saves the rest of the queue from failing one by one.
constexpr int mostRefusalsInARow = 20;
constexpr int mostRefusedLogins = 3;

std::string causeOf(const LoadResult &result)
{
    return result.failure == LoadFailure::None ? "status " + std::to_string(result.status) : result.error;
}

Verdict faultOf(const LoadResult &result)
{
    return result.failure == LoadFailure::None ? Verdict{Reason::HttpStatus, std::to_string(result.status)}
                                               : Verdict{Reason::Network, result.error};
}

/// Whether a 304 has come only because the stored Last-Modified, which may be that of an outage page, is too new.
bool hasOlderPage(const Task &task, const LoadResult &result)
{
    if (result.status != 304 || !task.prior || result.validators.lastModified == task.prior->confirmation.lastModified)
        return false;
    const std::optional<WallTime> modified = parseHttpDate(result.validators.lastModified);
    return modified && modified < parseHttpDate(task.prior->confirmation.lastModified);
}

/// loggedOutPattern is tested on the target of a redirect, and on the source of a page.
std::optional<Verdict> judgeSession(const Policy &policy, const Url &url, const LoadResult &result)
{
    const PatternSet *const pattern = policy.logins().loggedOutPatternFor(url);
    if (!pattern)
        return std::nullopt;
    if (const auto target = isRedirect(result.status) ? Url::parse(result.location, &url) : std::nullopt) {
        if (pattern->firstMatch(target->locator()))
            return Verdict{Reason::LoggedOut, "the redirect from " + url.href()};
    } else if (std::string storage; !result.body.empty() && formatOf(result.type, result.body) != Format::Document &&
                                    pattern->firstMatch(decodePage(result.body, result.type, storage).source)) {
        return Verdict{Reason::LoggedOut, url.href()};
    }
    return std::nullopt;
}

} // namespace

void Lane::slowDown(const LoadResult &result, int attempts)
{
    if (result.retryAfter == Seconds(0)) {
        m_gate.backOff(Clock::now() + backOffFor(attempts));
        return;
    }
    m_gate.obeyRetryAfter(Clock::now() + result.retryAfter);
    m_services.events.siteAskedForWait(std::string(site()), wallNow() + result.retryAfter);
}

void Lane::finishErrand(const Errand &errand, LoadResult &&result)
{
    Lane &owner = *errand.owner;
    if (isHostFailure(result)) {
        m_errands.push_back(errand);
        return;
    }
    if (errand.isSignOfLife) {
        m_asksForSignOfLife = false;
        noteAnswer(result);
        return;
    }
    if (isThrottling(result))
        slowDown(result, owner.m_failures + 1);

    const auto target = isRedirect(result.status) ? Url::parse(result.location, &errand.url) : std::nullopt;
    if (result.failure != LoadFailure::None || result.status >= 500 || result.status == 206 || isThrottling(result)) {
        owner.m_awaitsRobots = false;
        owner.countFailure({Reason::RobotsUnavailable, causeOf(result)});
    } else if (target && target->isHttp() && errand.redirects < mostRobotsRedirects) {
        Lane &next = m_loader.laneFor(*target);
        next.m_errands.push_back({*target, &owner, errand.redirects + 1});
        next.wake();
    } else {
        owner.useRobots(std::move(result.body));
    }
    owner.wake();
}

void Lane::useRobots(std::string file)
{
    m_robots = std::make_shared<const RobotsRules>(RobotsRules::parse(file, policy().identity().robotsToken));
    const auto address =
        m_route && !m_route->addresses.empty() ? std::optional(m_route->addresses.front()) : std::nullopt;
    m_services.events.originWasRead(std::string(m_robotsUrl.origin()), {address, std::move(file)});
    m_robotsExpiry = Clock::now() + m_services.setup.robotsLifetime;
    m_awaitsRobots = false;
    m_robotsAreUnused = true;
    m_fault.reset();
    m_failures = 0;
}

void Lane::finishTask(Attempt attempt, LoadResult &&result)
{
    if (isHostFailure(result)) {
        putBack(std::move(attempt));
        return;
    }
    Task &task = attempt.task;
    m_failures = 0;
    // Many servers mishandle HEAD, so only a GET can show that a link is broken.
    const bool headFailed = task.purpose == Purpose::Check && !task.hasTriedHead && !isThrottling(result) &&
                            (result.failure != LoadFailure::None || result.status >= 400);
    if (headFailed) {
        task.hasTriedHead = true;
        putBack(std::move(attempt));
        return;
    }
    if (task.prior && hasOlderPage(task, result)) {
        task.prior->confirmation = {task.prior->confirmation.time};
        putBack(std::move(attempt));
        return;
    }
    ++task.attempts;
    if (isThrottling(result))
        slowDown(result, task.attempts);
    if (!result.isSilence)
        m_refusals = isThrottling(result) || result.status == 0 ? m_refusals + 1 : 0;
    if (m_refusals >= mostRefusalsInARow)
        hold({Reason::Overloaded, causeOf(result)});
    m_fault = mayPass(result) ? std::optional(faultOf(result)) : std::nullopt;

    const bool willBeHeld =
        m_hold || (isThrottling(result) && result.retryAfter > Seconds(policy().profile().maxWaitSeconds));
    if ((mayPass(result) || task.isIncompleteResponse(result.status)) &&
        (task.attempts <= policy().profile().retries || willBeHeld)) {
        // A throttling host makes all its pages wait, so this one need not wait on top of that.
        const TimePoint due = Clock::now() + (isThrottling(result) ? Seconds(0) : backOffFor(task.attempts));
        putBack(std::move(attempt), due);
        return;
    }
    if (isShutOut(attempt, result))
        return;
    const Format format = formatOf(result.type, result.body);
    if ((format == Format::Html || format == Format::Xhtml) && task.purpose == Purpose::Page &&
        isSuccess(result.status) && !task.isIncompleteResponse(result.status) && result.failure == LoadFailure::None &&
        policy().hosts().renders(task.url))
        render(std::move(attempt), std::move(result));
    else
        report(std::move(attempt), std::move(result));
}

void Lane::report(Attempt attempt, LoadResult &&result)
{
    m_services.events.report(
        {std::move(attempt.run), std::move(attempt.task), std::nullopt, std::move(result), m_robots, pace().delay});
}

/// Whether the answer shows a login refused or lost. The task is then held, so its last good copy stays.
bool Lane::isShutOut(Attempt &attempt, const LoadResult &result)
{
    const Url &url = attempt.task.url;
    const bool isRefused =
        result.status == 401 && (url.isHttp() ? policy().logins().isLoggedInAt(url) : !url.host().empty());
    m_refusedLogins = isRefused ? m_refusedLogins + 1 : 0;
    const std::optional<Verdict> verdict =
        isRefused ? Verdict{Reason::LoginRefused, url.href()} : judgeSession(policy(), url, result);
    if (!verdict)
        return false;
    // One web page may be for other users. Elsewhere, more tries could lock the account.
    if (!isRefused || !url.isHttp() || m_refusedLogins >= mostRefusedLogins)
        hold(*verdict);
    m_loader.pagePutBack();
    refuse(std::move(attempt.task), attempt.recalls == m_recalls ? *verdict : Verdict{Reason::Queued});
    return true;
}

void Lane::putBack(Attempt attempt, std::optional<TimePoint> due)
{
    m_loader.pagePutBack();
    if (attempt.recalls != m_recalls)
        refuse(std::move(attempt.task), {Reason::Queued});
    else if (due)
        m_retries.emplace(*due, std::move(attempt.task));
    else
        m_tasks.push_front(std::move(attempt.task));
}

} // namespace cw
