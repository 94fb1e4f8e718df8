#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "profile/Settings.h"
#include "profile/SolrAddress.h"
#include "publish/SolrFlush.h"
#include "store/Crawls.h"
#include "store/Search.h"
#include "store/Views.h"

namespace cw::cli {

namespace {

struct Wish {
    std::string address;
    QString collection;
    QString handle;
    bool wantsAll;
};

Result<Wish> wishOf(const QCommandLineParser &options)
{
    Wish wish{options.value("solr").toStdString(), options.value("collection"), options.value("crawl"),
              options.isSet("all")};
    if (!wish.collection.isEmpty() && isSolrRoot(wish.address))
        wish.address = solrRootOf(wish.address) + '/' + std::exchange(wish.collection, {}).toStdString();
    if (!options.isSet("solr") && (wish.wantsAll || !wish.collection.isEmpty()))
        return Error::badInput(Tr::tr("--all and --collection need --solr."));
    if (!options.isSet("solr"))
        return wish;
    const Result<Url> address = parseSolrAddress(wish.address);
    if (!address)
        return address.error();
    wish.address = address->href();
    return wish;
}

/// A collection that profiles name gets their documents, and no others unless that is asked for.
Result<std::vector<FlushPlan>> plansFor(Database &database, const Wish &wish)
{
    std::vector<FlushPlan> plans = flushesOfProfiles(database, wish.address);
    FlushPlan single{plans.empty() ? SolrLogin{wish.address} : plans.back().login, {SeriesId::None, wish.collection}};
    if (!wish.handle.isEmpty()) {
        const Result<CrawlRecord> crawl = crawls::find(database, wish.handle);
        if (!crawl)
            return crawl.error();
        single.selection.series = crawl->series;
        std::erase_if(plans, [&crawl](const FlushPlan &plan) { return plan.selection.series != crawl->series; });
    }
    if (wish.address.empty())
        return plans.empty() ? Error::badInput(Tr::tr("No crawl has a solrURL. Name a collection with --solr."))
                             : Result<std::vector<FlushPlan>>(plans);
    if (!wish.collection.isEmpty() && !views::hasHadCollection(database, wish.collection))
        return Error::badInput(Tr::tr("No document is in the collection \"%1\". The workspace has: %2")
                                   .arg(wish.collection, searchChoices(database).collections.join(", ")));
    return plans.empty() || wish.wantsAll || !wish.collection.isEmpty() ? std::vector{single} : plans;
}

Status applyLogin(SolrLogin &login, const QStringList &settings)
{
    Profile profile{.solrUser = login.user, .solrPasswordEnv = login.passwordEnv};
    if (Status applied = applySettings(profile, settings); !applied)
        return applied;
    if (profile != Profile{.solrUser = profile.solrUser, .solrPasswordEnv = profile.solrPasswordEnv})
        return Error::badInput(Tr::tr("publish can set only solrUser and solrPasswordEnv."));
    login = {login.address, profile.solrUser, profile.solrPasswordEnv};
    return {};
}

Status testConnection(const Invocation &invocation, const SolrLogin &login)
{
    const auto client = SolrClient::open(login, invocation.workspace(), invocation.network, {});
    const Result<int64_t> count = client ? (*client)->test() : client.error();
    if (!count)
        return count.error();
    if (invocation.wantsJson())
        printBytes(toLine({{"solr", toQString(login.address)}, {"documents", qint64(*count)}}));
    else
        printLine(Tr::tr("%1 can be read and written. Documents there: %2.")
                      .arg(toQString(login.address), QString::number(*count)));
    return {};
}

} // namespace

Exit runPublish(const Invocation &invocation)
{
    const Result<Wish> wish = wishOf(invocation.options);
    const Result<Workspace> workspace = wish ? invocation.existingWorkspace() : wish.error();
    if (!workspace)
        return fail(workspace.error());
    const bool onlyTests = invocation.options.isSet("test");
    Result<std::vector<FlushPlan>> plans = Error{Tr::tr("The workspace %1 has no crawl yet.").arg(workspace->folder())};
    if (onlyTests && !wish->address.empty())
        plans = std::vector{FlushPlan{{wish->address}}};
    if (const Status read = workspace->read([&](Database &database) { plans = plansFor(database, *wish); });
        !read || !plans)
        return fail(read ? plans.error() : read.error());

    Exit exit = Exit::Done;
    FlushCounts total;
    for (FlushPlan &plan : *plans) {
        plan.isFull = invocation.options.isSet("full");
        Status done = applyLogin(plan.login, invocation.options.values("set"));
        if (done && onlyTests) {
            done = testConnection(invocation, plan.login);
        } else if (done) {
            const auto add = [&total, before = total](const FlushCounts &counts) {
                total = {before.sent + counts.sent, before.deleted + counts.deleted};
            };
            const Result<FlushCounts> counts = flushToSolr(*workspace, invocation.network, plan, {.progressed = add});
            done = counts ? done : counts.error();
        }
        exit = done ? exit : fail(done.error());
    }
    if (!onlyTests && invocation.wantsJson())
        printBytes(toLine({{"sent", qint64(total.sent)}, {"deleted", qint64(total.deleted)}}));
    else if (!onlyTests)
        printLine(total.describe());
    return exit;
}

} // namespace cw::cli
