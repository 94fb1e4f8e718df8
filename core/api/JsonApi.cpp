#include "api/JsonApi.h"

#include "base/Tr.h"
#include "profile/Library.h"
#include "profile/ProfileFile.h"
#include "publish/SolrFlush.h"
#include "publish/Tables.h"
#include "service/StatusJson.h"
#include "store/Crawls.h"
#include "store/Search.h"

#include <QJsonArray>

namespace cw {

namespace {

constexpr int mostRows = 1000;

struct Context {
    const ApiCall &call;
    Backend &backend;
    /// Of the crawl that the path names, which exists.
    CrawlRecord crawl;

    Result<int64_t> number(const char *name, int64_t fallback, int64_t least, int64_t most) const
    {
        bool isNumber = false;
        const int64_t value = call.parameter(name).value_or(QString::number(fallback)).toLongLong(&isNumber);
        if (!isNumber || value < least || value > most)
            return Error::badInput(Tr::tr("%1 needs a whole number from %2 to %3.").arg(name).arg(least).arg(most));
        return value;
    }

    QString text(const char *name) const { return call.parameter(name).value_or(""); }
};

ApiAnswer toAnswer(const Reply &reply, bool withDetails = false, int status = 200)
{
    return reply ? ApiAnswer::of(toJson(reply->front(), withDetails), status) : ApiAnswer::failure(reply.error());
}

ApiAnswer list(const Context &context)
{
    const Reply reply = context.backend.call({});
    if (!reply)
        return ApiAnswer::failure(reply.error());
    QJsonArray crawls;
    for (const CrawlStatus &crawl : *reply)
        crawls.append(toJson(crawl, false));
    return ApiAnswer::of({{"crawls", crawls}});
}

ApiAnswer start(const Context &context)
{
    const Result<Profile> profile = profileFromJson(context.call.body);
    if (!profile)
        return ApiAnswer::refusal(400, profile.error().message);
    if (auto refusal = context.backend.checkReach(*profile))
        return std::move(*refusal);
    Reply reply = context.backend.call({.command = Command::Start, .profile = *profile});
    if (const Result<QString> note =
            reply ? Library(context.backend.workspace().folder()).keepScheduled(*profile) : QString();
        !note || !note->isEmpty())
        reply->front().notes << (note ? *note : note.error().message);
    return toAnswer(reply, false, 201);
}

ApiAnswer describe(const Context &context)
{
    const Result<int64_t> hosts = context.number("hosts", 20, 0, mostRows);
    return toAnswer(hosts ? context.backend.call({.handle = context.crawl.handle, .hosts = HostQuery{int(*hosts)}})
                          : hosts.error(),
                    true);
}

template <Command command>
ApiAnswer send(const Context &context)
{
    Request request{.command = command, .handle = context.crawl.handle};
    if (const auto limit = context.call.parameter("maxPages"); limit && command == Command::Resume)
        request.settings << "maxPages=" + *limit;
    return toAnswer(context.backend.call(std::move(request)));
}

ApiAnswer flush(const Context &context)
{
    const Workspace &workspace = context.backend.workspace();
    const auto plans = workspace.query([](Database &database) { return flushesOfProfiles(database); });
    if (!plans)
        return ApiAnswer::failure(plans.error());
    const auto plan =
        std::ranges::find(*plans, context.crawl.series, [](const FlushPlan &each) { return each.selection.series; });
    if (plan == plans->end())
        return ApiAnswer::refusal(409, Tr::tr("The crawl's profile has no solrURL."));
    const Result<FlushCounts> counts =
        flushToSolr(workspace, context.backend.networkSetup(), *plan, {context.backend.stopToken()});
    return counts ? ApiAnswer::of({{"sent", qint64(counts->sent)}, {"deleted", qint64(counts->deleted)}})
                  : ApiAnswer::failure(counts.error());
}

ApiAnswer readLog(const Context &context)
{
    const Result<int64_t> after = context.number("after", 0, 0, std::numeric_limits<int64_t>::max());
    const Result<int64_t> limit = after ? context.number("limit", 100, 1, mostRows) : after;
    if (!limit)
        return ApiAnswer::failure(limit.error());
    const auto page = context.backend.workspace().query([&](Database &database) {
        QJsonArray urls;
        qint64 last = *after;
        for (const UrlRow &row : views::logAfter(database, context.crawl.id, *after, int(*limit))) {
            urls.append(toJson(row));
            last = row.sequence;
        }
        return QJsonObject{{"urls", urls}, {"next", last}};
    });
    return page ? ApiAnswer::of(*page) : ApiAnswer::failure(page.error());
}

ApiAnswer find(const Context &context)
{
    const Result<int64_t> limit = context.number("limit", 20, 1, mostRows);
    if (!limit)
        return ApiAnswer::failure(limit.error());
    const SearchRequest request{context.text("q"),          int(*limit),
                                context.text("host"),       context.text("type"),
                                context.text("collection"), context.text("field")};
    const Haste haste = context.text("all") == "true" ? Haste::None : Haste::FirstResults;
    const auto result = context.backend.workspace().query(
        [&](Database &database) { return search(database, request, haste); }, context.backend.stopToken());
    if (!result)
        return ApiAnswer::failure(result.error());
    QJsonArray hits;
    for (const SearchHit &hit : result->hits)
        hits.append(QJsonObject{{"url", hit.url}, {"title", hit.title}, {"snippet", hit.snippet.text}});
    return ApiAnswer::of({{"hits", hits},
                          {"matches", result->matches ? qint64(*result->matches) : QJsonValue()},
                          {"partial", result->isPartial}});
}

constexpr struct {
    const char *method;
    const char *path;
    ApiAnswer (*answer)(const Context &);
} routes[] = {
    {"GET", "crawls", list},
    {"POST", "crawls", start},
    {"GET", "crawls/{handle}", describe},
    {"POST", "crawls/{handle}/pause", send<Command::Pause>},
    {"POST", "crawls/{handle}/resume", send<Command::Resume>},
    {"POST", "crawls/{handle}/stop", send<Command::Terminate>},
    {"POST", "crawls/{handle}/flush", flush},
    {"GET", "crawls/{handle}/log", readLog},
    {"GET", "search", find},
};

} // namespace

ApiAnswer answerJson(const ApiCall &call, Backend &backend)
{
    QStringList steps = call.path.split('/', Qt::SkipEmptyParts).mid(2);
    const QString handle = steps.size() > 1 ? std::exchange(steps[1], "{handle}") : QString();
    QStringList methods;
    for (const auto &route : routes) {
        if (steps.join('/') != route.path)
            continue;
        methods << route.method;
        if (call.method != route.method)
            continue;
        const auto crawl = backend.workspace().query([&handle](Database &database) {
            const Result<CrawlRecord> found = handle.isEmpty() ? Error() : crawls::find(database, handle);
            return found ? *found : CrawlRecord();
        });
        if (!crawl)
            return ApiAnswer::failure(crawl.error());
        return crawl->handle == handle ? route.answer({call, backend, *crawl})
                                       : ApiAnswer::refusal(404, crawls::noSuchCrawl(handle).message);
    }
    return methods.isEmpty() ? ApiAnswer::refusal(404, Tr::tr("There is no call %1.").arg(call.path))
                             : ApiAnswer::refusal(405, Tr::tr("%1 takes only %2.").arg(call.path, methods.join(", ")));
}

} // namespace cw
