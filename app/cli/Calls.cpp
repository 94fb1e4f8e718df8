#include "cli/Calls.h"

#include "base/Tr.h"
#include "cli/Interrupts.h"
#include "cli/ProgressLine.h"
#include "service/AutoFlush.h"

#include <QEventLoop>

namespace cw::cli {

namespace {

constexpr Milliseconds pollInterval(200);

Exit exitFor(const CrawlStatus &status, bool isStrict)
{
    if (status.state == CrawlState::Paused || status.state == CrawlState::Terminated)
        return Exit::Stopped;
    if (status.state == CrawlState::Failed || !status.hasResult)
        return Exit::CouldNotDo;
    return isStrict && !status.attention.isEmpty() ? Exit::NeedsAttention : Exit::Done;
}

/// Polls until the crawl has ended, or has been paused by an interrupt or a full disk and its transfers have finished.
Reply watch(Controller &controller, const QString &handle, const bool &isInterrupted)
{
    constexpr Seconds transferPatience(5);
    ProgressLine progress;
    const AutoFlush flushes(controller.workspace(), controller.networkSetup(), handle);
    QObject::connect(&flushes, &AutoFlush::failed, &controller, printNotice);
    std::optional<TimePoint> leaveBy;
    bool hasChanged = false;
    QEventLoop pause;
    QObject::connect(&controller, &Controller::changed, &pause, [&] {
        hasChanged = true;
        pause.quit();
    });
    QTimer timer;
    timer.callOnTimeout(&pause, &QEventLoop::quit);
    timer.start(pollInterval);

    while (true) {
        const bool pausesNow = isInterrupted && !leaveBy;
        if (pausesNow)
            leaveBy = Clock::now() + transferPatience;
        const bool isShown = progress.isDue();
        Reply reply = call(controller, {.command = pausesNow ? Command::Pause : Command::Describe,
                                        .handle = handle,
                                        .hosts = isShown ? std::optional(HostQuery()) : std::nullopt});
        if (!reply)
            return reply;
        const CrawlStatus &status = reply->front();
        progress.show(status, isShown);
        if (status.lacksSpace && !leaveBy)
            leaveBy = Clock::now() + transferPatience;
        if (status.hasEnded() || (leaveBy && (status.loading == 0 || Clock::now() > *leaveBy)))
            return reply;
        if (!std::exchange(hasChanged, false))
            pause.exec();
    }
}

} // namespace

Reply call(Controller &controller, Request request)
{
    Reply result = Error();
    QEventLoop loop;
    controller.submit(std::move(request), &loop, [&](Reply reply) {
        result = std::move(reply);
        loop.quit();
    });
    loop.exec();
    return result;
}

Exit sendAndPrint(const Invocation &invocation, Request request)
{
    const Result<Workspace> workspace = invocation.existingWorkspace();
    if (!workspace)
        return fail(workspace.error());
    Controller controller(*workspace, invocation.network);
    const WallTime asked = wallNow();
    request.hosts.emplace();
    const Reply reply = call(controller, std::move(request));
    if (!reply)
        return fail(reply.error());
    for (const CrawlStatus &status : *reply) {
        if (!status.changes.empty() && status.changes.back().time >= asked)
            printNotice(status.changes.back().describe());
        printCrawl(status, invocation.wantsJson());
    }
    return Exit::Done;
}

Exit sendAndRun(const Invocation &invocation, Request request)
{
    const Result<Workspace> workspace = invocation.existingWorkspace();
    if (!workspace)
        return fail(workspace.error());
    Controller controller(*workspace, invocation.network);
    if (controller.joinOwner())
        return sendAndPrint(invocation, std::move(request));
    return runToEnd(invocation, controller, std::move(request));
}

Exit runToEnd(const Invocation &invocation, Controller &controller, Request request)
{
    bool isInterrupted = false;
    QObject scope;
    onInterrupt(&scope, [&isInterrupted] { isInterrupted = true; });

    const Reply started = call(controller, std::move(request));
    if (!started)
        return fail(started.error());
    const QString handle = started->front().handle;
    // Steering leaves a paused crawl paused.
    const bool isRunning = started->front().state == CrawlState::Running;
    if (isRunning)
        printNotice(Tr::tr("Crawling %1 as %2.").arg(started->front().name, handle));

    Reply ended = isRunning ? watch(controller, handle, isInterrupted) : started;
    if (ended && ended->front().removals > 0 && invocation.options.isSet("yes")) {
        const int64_t waiting = ended->front().removals;
        ended = call(controller, {.command = Command::ApproveCleanUp, .handle = handle});
        if (ended)
            printNotice(Tr::tr("Documents removed: %1.").arg(waiting - ended->front().removals));
    }
    if (!ended)
        return fail(ended.error());
    CrawlStatus &status = ended->front();
    if (const Status flushed = isInterrupted ? Status() : flushAutomatically(invocation, handle); !flushed)
        status.attention
            << Tr::tr("The flush has failed, and publish goes on with it. %1").arg(flushed.error().message);
    for (const QString &line : status.attention)
        printNotice(line);
    if (status.removals > 0)
        printNotice(
            Tr::tr("To list them: export removals --crawl %1\nTo remove them: approve %1\nTo keep them: decline %1")
                .arg(handle));
    if (status.state == CrawlState::Paused)
        printNotice(Tr::tr("Paused. To go on: resume %1").arg(handle));
    printCrawl(status, invocation.wantsJson());
    return exitFor(status, invocation.options.isSet("strict"));
}

Status flushAutomatically(const Invocation &invocation, const QString &handle)
{
    const auto plans =
        invocation.workspace().query([&handle](Database &database) { return automaticFlushes(database, handle); });
    if (!plans)
        return plans.error();
    Status outcome;
    for (const FlushPlan &plan : *plans) {
        if (const Result<FlushCounts> counts = flushToSolr(invocation.workspace(), invocation.network, plan))
            printNotice(counts->describe());
        else
            outcome = counts.error();
    }
    return outcome;
}

} // namespace cw::cli
