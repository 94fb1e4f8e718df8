#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "cli/UrlJson.h"
#include "planning/Explanation.h"
#include "planning/Previewer.h"
#include "service/StatusJson.h"
#include "store/Crawls.h"

#include <QJsonArray>

namespace cw::cli {

namespace {

Result<Explanation> fromPlan(const Invocation &invocation, const QString &url)
{
    const Result<Profile> profile = invocation.planOverCrawl();
    const Result<Preview> preview =
        profile
            ? Previewer(invocation.workspace(), invocation.network, invocation.options.value("crawl")).preview(*profile)
            : profile.error();
    if (!preview)
        return preview.error();
    Result<Explanation> explanation = Error();
    const Status read = readOrEmpty(invocation.workspace(), [&](Database *database) {
        explanation = explain(*preview->prediction, database, url);
    });
    return read ? explanation : read.error();
}

/// Without --crawl, the newest crawl that has met the URL, or else the newest.
Result<Explanation> fromCrawl(const Invocation &invocation, const QString &url)
{
    const QString handle = invocation.options.value("crawl");
    Result<Explanation> explanation =
        handle.isEmpty() ? Error{Tr::tr("The workspace has no crawl yet. Give a plan to judge the URL by.")}
                         : crawls::noSuchCrawl(handle);
    const Status read = invocation.workspace().read([&](Database &database) {
        for (const CrawlRecord &crawl : crawls::all(database)) {
            if ((!handle.isEmpty() && crawl.handle != handle) || (explanation && !explanation->path.isEmpty()))
                continue;
            if (Result<Explanation> found = explain(database, crawl.id, url);
                !explanation || (found && !found->path.isEmpty()))
                explanation = std::move(found);
        }
    });
    return read ? explanation : read.error();
}

void printJson(const Explanation &explanation)
{
    QJsonArray steps;
    for (const Explanation::Step &step : explanation.steps) {
        steps.append(QJsonObject{{"check", step.check},
                                 {"option", step.option ? QJsonValue(step.option) : QJsonValue()},
                                 {"line", step.line > 0 ? step.line : QJsonValue()},
                                 {"verdict", nameOf(step.state)},
                                 {"message", step.message}});
    }
    QJsonObject object = toJson(explanation.row, explanation.isUnknown, explanation.message);
    object.insert("steps", steps);
    object.insert("path", QJsonArray::fromStringList(explanation.path));
    printBytes(toLine(object));
}

void printText(const Explanation &explanation)
{
    printLine(explanation.row.url + '\n' + explanation.message);
    if (!explanation.path.isEmpty())
        printLine(Tr::tr("Reached by:") + "\n  " + explanation.path.join("\n  "));
    printLine(Tr::tr("Checks:"));
    for (const Explanation::Step &step : explanation.steps) {
        const QString line = step.line > 0 ? Tr::tr(", line %1").arg(step.line) : QString();
        const QString option =
            step.option && step.check != step.option ? QString(" (%1%2)").arg(step.option, line) : QString();
        printLine("  " + QString("%1 %2%3  %4")
                             .arg(labelOf(step.state).toLower().leftJustified(13), step.check, option, step.message)
                             .trimmed());
    }
}

} // namespace

Exit runExplain(const Invocation &invocation)
{
    const Invocation rest{invocation.options, invocation.arguments.mid(1)};
    const bool hasPlan = !rest.arguments.isEmpty() || rest.options.isSet("profile") || rest.options.isSet("preset") ||
                         rest.options.isSet("set");
    const QString &url = invocation.arguments.front();
    const Result<Explanation> explanation = hasPlan ? fromPlan(rest, url) : fromCrawl(rest, url);
    if (!explanation)
        return fail(explanation.error());
    if (invocation.wantsJson())
        printJson(*explanation);
    else
        printText(*explanation);
    return Exit::Done;
}

} // namespace cw::cli
