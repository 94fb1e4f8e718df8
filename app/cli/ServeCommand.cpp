#include "api/Api.h"
#include "base/Tr.h"
#include "cli/Calls.h"
#include "cli/Interrupts.h"
#include "service/AutoFlush.h"
#include "service/Scheduler.h"

#include <QEventLoop>

namespace cw::cli {

namespace {

/// Null with --no-api. The options go before the workspace's settings.
Result<std::unique_ptr<Api>> startApi(const QCommandLineParser &options, Controller &controller)
{
    if (options.isSet("no-api"))
        return std::unique_ptr<Api>();
    Result<WorkspaceSettings> settings = WorkspaceSettings::read(controller.workspace().folder());
    if (!settings)
        return settings.error();
    const QString stored = settings->api.isEmpty() ? "127.0.0.1:8090" : settings->api;
    settings->api = (options.isSet("listen") ? options.value("listen") : stored.section(':', 0, -2)) + ':' +
                    (options.isSet("port") ? options.value("port") : stored.section(':', -1));
    settings->apiReadsFiles |= options.isSet("allow-files");
    return Api::start(controller, *settings);
}

} // namespace

Exit runServe(const Invocation &invocation)
{
    QEventLoop loop;
    onInterrupt(&loop, [&loop] { loop.quit(); });
    Controller controller(invocation.workspace(), invocation.network);
    if (const Status attached = controller.attach(); !attached)
        return fail(attached.error());
    const Result<std::unique_ptr<Api>> api = startApi(invocation.options, controller);
    if (!api)
        return fail(api.error());
    if (*api)
        printNotice((*api)->describe());
    printNotice(Tr::tr("Serving %1. Ctrl-C ends it.").arg(controller.workspace().folder()));

    QStringList running;
    for (const CrawlStatus &crawl : call(controller, {}).value_or(std::vector<CrawlStatus>())) {
        if (crawl.state != CrawlState::Paused || !crawl.wasInterrupted)
            continue;
        const Reply resumed = call(controller, {.command = Command::Resume, .handle = crawl.handle});
        printNotice(resumed ? Tr::tr("Resuming %1 as %2.").arg(crawl.name, crawl.handle) : resumed.error().message);
        if (resumed)
            running << crawl.handle;
    }
    const Scheduler scheduler(controller);
    QObject::connect(&scheduler, &Scheduler::failed, &loop, printNotice);
    QObject::connect(&scheduler, &Scheduler::started, &loop, [&running](const CrawlStatus &crawl) {
        printNotice(Tr::tr("Crawling %1 as %2.").arg(crawl.name, crawl.handle));
        running << crawl.handle;
    });
    QTimer reports;
    reports.callOnTimeout(&loop, [&] {
        for (const QString &handle : std::as_const(running)) {
            controller.submit({.handle = handle}, &loop, [&, handle](const Reply &reply) {
                if ((reply && !reply->front().hasEnded()) || !running.removeOne(handle) || !reply)
                    return;
                printCrawl(reply->front(), invocation.wantsJson());
                std::fflush(stdout);
                std::ranges::for_each(reply->front().attention, printNotice);
            });
        }
    });
    reports.start(Milliseconds(500));
    const AutoFlush flushes(controller.workspace(), invocation.network);
    QObject::connect(&flushes, &AutoFlush::failed, &loop, printNotice);
    QObject::connect(&flushes, &AutoFlush::flushed, &loop, printNotice);
    loop.exec();
    controller.interruptOwnCrawls();
    return Exit::Done;
}

} // namespace cw::cli
