#include "profile/HostLogin.h"
#include "profile/Library.h"
#include "profile/OptionTable.h"
#include "profile/Validation.h"
#include "publish/SolrFlush.h"
#include "service/ScheduleBook.h"
#include "store/SearchCache.h"
#include "support/CountryFile.h"
#include "support/FakeSolr.h"
#include "support/Files.h"
#include "support/Forecast.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

/// One site that gives every option something to act on, two neighbours, and an empty workspace.
struct World {
    World()
    {
        a.serve("/robots.txt", plainText("User-agent: googlebot\nDisallow: /1\n\nSitemap: /map.xml"));
        a.serve("/map.xml", HttpResponse{.body = expand("<urlset><url><loc>$A/orphan</loc></url></urlset>").toUtf8(),
                                         .type = "text/xml"});
        a.serve("/feed.txt", plainText(expand("$A/2").toUtf8()));
        a.serve("/",
                HttpResponse{.body = expand("<title>Home</title><meta name=date content=2026-03-02T10:00>"
                                            "<nav class=menu>menuword <a href=/in-menu></a></nav><main>the mainword <i "
                                            "class=by>Ada</i></main>"
                                            "<a href=/1></a><iframe src=/frame></iframe><a rel=nofollow "
                                            "href=/nofollow></a><a href='/q?b=2&a=1'></a><img src=/logo.png>"
                                            "<a href=/page.zip></a><a href=/manual.zip></a><a href=/notes.txt></a><a "
                                            "href=/shy></a><a href=/copy></a><a href=$B/></a>")
                                         .toUtf8()});
        a.serve("/1", page("one", {"/2", expand("$C/")}));
        a.serve("/2", page("two", {"/3", "/4", expand("$O/")}));
        a.serve("/notes.txt", plainText("notes"));
        a.serve("/shy", HttpResponse{.body = "<meta name=robots content=noindex>"});
        a.serve("/copy", HttpResponse{.body = "<link rel=canonical href=/1>"});
        a.serve("/slow", HttpResponse{.delay = Milliseconds(1800)});
        a.serve("/flaky",
                [](const HttpRequest &request) { return HttpResponse{.status = request.earlier == 0 ? 500 : 200}; });
        a.serve("/busy", [](const HttpRequest &request) {
            return HttpResponse{.status = request.earlier == 0 ? 429 : 200, .headers = {"Retry-After: 1"}};
        });
        for (TestSite *site : {&a, &b})
            site->serveOthers([](const HttpRequest &) { return page("leaf"); });
        writeFile(folder.filePath("list.txt"), expand("$A/orphan").toUtf8());
    }

    NetworkSetup network() const
    {
        NetworkSetup setup = loopbackNetwork();
        setup.countryFile = folder.filePath("countries.db");
        writeCountryFile(setup.countryFile, {{"127.0.0.2/32", "FR"}});
        return setup;
    }

    QString expand(QString text) const
    {
        return text.replace("$A", a.url("", "a.test"))
            .replace("$B", b.url(""))
            .replace("$C", a.url("/elsewhere", "c.test"))
            .replace("$O", b.url("", "b.invalid"))
            .replace("$SOLR", solr.address())
            .replace("$DIR", folder.path());
    }

    void crawl(QStringList settings)
    {
        for (QString &setting : settings)
            setting = expand(setting);
        // b.invalid cannot be looked up, which only one case wants to wait for.
        if (!settings.contains("retries=0") && settings.contains("range=wide"))
            settings << "retries=0";
        status = crawler.crawl(expand("$A/"), settings);
    }

    QTemporaryDir folder;
    TestSite a;
    TestSite b{"127.0.0.2"};
    FakeSolr solr;
    TestCrawler crawler{network()};
    SearchCache searches;
    CrawlStatus status;
};

using Observer = std::function<QString(World &)>;

Observer reasonOf(const QString &url)
{
    return [url](World &world) { return world.crawler.reason(world.expand(url.startsWith('/') ? "$A" + url : url)); };
}

Observer hitsFor(const QString &query)
{
    return [query](World &world) { return QString::number(world.crawler.search(query).size()); };
}

Observer requestsFor(const QString &target)
{
    return [target](World &world) { return QString::number(world.a.requestCount(target)); };
}

Observer gapOfAtLeast(int milliseconds)
{
    return [milliseconds](World &world) { return world.a.smallestGap() >= Milliseconds(milliseconds) ? "yes" : "no"; };
}

const Observer mostInFlight = [](World &world) { return QString::number(world.a.mostInFlight()); };
const Observer agentSeen = [](World &world) { return world.a.pageRequests().front().headers["user-agent"]; };
const Observer indexedCount = [](World &world) { return QString::number(world.status.count(Outcome::Indexed)); };
const Observer removals = [](World &world) { return QString::number(world.status.removals); };
const Observer crawlName = [](World &world) { return world.status.name.section(':', 0, 0); };
const Observer crawlNotes = [](World &world) { return world.status.notes.join(' '); };

// WorkerTest has it with a Redis server.
const Observer notesRedis = [](World &world) { return crawlNotes(world).contains("no Redis") ? "yes" : "no"; };

void serveTwoFolders(World &world)
{
    world.a.serve("/", page("home", numbered("/a/", 9) + numbered("/b/", 1)));
}

void serveEndlessPages(World &world)
{
    world.a.serve("/", page("same", {"/year/2000"}));
    world.a.serveOthers([](const HttpRequest &request) {
        return page("same", {QString::number(request.target.section('/', -1).toInt() + 1)});
    });
}

Profile storedProfile(World &world)
{
    return *world.crawler.workspace().query(
        [](Database &database) { return *crawls::profile(database, crawls::all(database).front().id); });
}

QString failedPins(World &world)
{
    const Profile profile = storedProfile(world);
    return QString::number(std::ranges::count(previewOf(world.crawler, profile).pins, Pin::State::Fails, &Pin::state));
}

QString replayed(World &world)
{
    world.crawl({"cachePolicy=cacheonly"});
    return reasonOf("/")(world);
}

void searchThroughCache(World &world, const QString &query)
{
    std::ignore = world.crawler.workspace().read([&](Database &database) { world.searches.search(database, {query}); });
}

QString cachedSearches(World &world)
{
    searchThroughCache(world, "");
    return world.searches.recentQueries().join(' ');
}

void searchOnce(World &world)
{
    world.crawl({});
    searchThroughCache(world, "mainword");
}

void letTwoHoursPass(World &world)
{
    Database database(world.crawler.workspace().databaseFile(), Database::Access::Write);
    database.run("UPDATE latest SET confirmed = confirmed - 7200000");
    database.run("UPDATE document SET loaded = loaded - 7200000");
    world.a.clearLog();
}

void crawlTwoHoursAgo(World &world)
{
    world.crawl({});
    letTwoHoursPass(world);
}

void indexOrphanTwoHoursAgo(World &world)
{
    world.crawl({"useSitemaps=on"});
    letTwoHoursPass(world);
}

void makeSlow(World &world)
{
    world.a.serve("/robots.txt", HttpResponse{.status = 404, .delay = Milliseconds(5)});
    world.a.serve("/", HttpResponse{.body = "<a href=/5><a href=/6><a href=/7>", .delay = Milliseconds(5)});
    world.a.serveOthers([](const HttpRequest &) { return HttpResponse{.delay = Milliseconds(5)}; });
}

void makeVerySlow(World &world)
{
    world.a.serveOthers([](const HttpRequest &) { return HttpResponse{.delay = Milliseconds(200)}; });
}

QString isDueInTwoDays(World &world)
{
    std::ignore = Library(world.crawler.workspace().folder()).addProfile(storedProfile(world));
    const auto entries = ScheduleBook(world.crawler.workspace()).read(wallNow());
    return !entries->empty() && entries->front().next.value_or(WallTime::max()) < wallNow() + std::chrono::days(2)
               ? "yes"
               : "no";
}

QString crawlsAfterThreeRuns(World &world)
{
    std::ignore = Library(world.crawler.workspace().folder()).addProfile(storedProfile(world));
    for (int run = 0; run < 3; ++run)
        world.crawler.waitForEnd(
            world.crawler.send(ScheduleBook(world.crawler.workspace()).read(wallNow())->front().toRequest()).handle);
    return QString::number(world.crawler.call({})->size());
}

QString flushed(World &world)
{
    NetworkSetup setup = world.network();
    setup.secrets->takeOver({{secretName("me", world.solr.address().section('/', 0, 2).toStdString()), "kept"}});
    qputenv("SOLR_PASSWORD", "set");
    const auto plans = world.crawler.workspace().query([](Database &database) { return automaticFlushes(database); });
    for (const FlushPlan &plan : *plans)
        std::ignore = flushToSolr(world.crawler.workspace(), setup, plan);
    return QString::number(world.solr.documents().size()) +
           QByteArray::fromBase64(world.solr.lastAuthorization().mid(6).toLatin1());
}

/// Two whole crawls that differ in one option, and what is seen after each.
struct Case {
    const char *option;
    const char *base;
    const char *value;
    Observer observe;
    const char *without;
    const char *with;
    void (*prepare)(World &) = nullptr;
};

const std::vector<Case> cases{
    {"crawlingMode", "", "sitelist", reasonOf("/"), "indexed", "link-list"},
    {"crawlingURL", "", "$A/orphan", reasonOf("/orphan"), "unknown URL", "indexed"},
    {"sitemapURL", "crawlingMode=sitemap", "/feed.txt", reasonOf("/2"), "unknown URL", "indexed"},
    {"crawlingFile", "crawlingMode=file crawlingFile$file=$A/1", "$DIR/list.txt", reasonOf("/orphan"), "unknown URL",
     "indexed"},
    {"crawlingFile$file", "crawlingMode=file crawlingFile$file=$A/1", "$A/orphan", reasonOf("/orphan"), "unknown URL",
     "indexed"},
    {"range", "", "wide", reasonOf("$B/"), "out-of-range", "indexed"},
    {"crawlingDepth", "", "1", reasonOf("/2"), "indexed", "too-deep"},
    {"maxPages", "", "1", reasonOf("/1"), "indexed", "queued"},
    {"useSitemaps", "", "on", reasonOf("/orphan"), "unknown URL", "indexed"},
    {"followFrames", "", "off", reasonOf("/frame"), "indexed", "frames-off"},
    {"obeyHtmlRobotsNofollow", "", "off", reasonOf("/nofollow"), "nofollow", "indexed"},
    {"crawlerOriginURLMustMatch", "", ".*/", reasonOf("/2"), "indexed", "origin-not-included"},
    {"crawlerOriginURLMustNotMatch", "", ".*/1", reasonOf("/2"), "indexed", "origin-excluded"},
    {"crawlingDepthExtension", "crawlingDepth=1", ".*/1", reasonOf("/2"), "too-deep", "indexed"},
    {"stripParameters", "", "b", reasonOf("/q?a=1"), "unknown URL", "indexed"},
    {"sortParameters", "", "on", reasonOf("/q?a=1&b=2"), "unknown URL", "indexed"},
    {"mustmatch", "", ".*/frame", reasonOf("/1"), "indexed", "not-included"},
    {"mustnotmatch", "", ".*/1", reasonOf("/1"), "indexed", "excluded"},
    {"crawlingQ", "", "off", reasonOf("/q?b=2&a=1"), "indexed", "has-query"},
    {"maxQueryParameters", "", "1", reasonOf("/q?b=2&a=1"), "indexed", "too-many-parameters"},
    {"crawlerAlwaysCheckMediaType", "", "on", reasonOf("/page.zip"), "extension", "indexed"},
    {"checkExternalLinks", "", "on", reasonOf("$B/"), "out-of-range", "checked"},
    {"checkResources", "", "on", reasonOf("/logo.png"), "extension", "checked"},
    {"hosts", "", R"({"a.test":{"doNotFollow":".*/1"}})", reasonOf("/1"), "indexed", "host-do-not-follow"},
    {"hosts", "", R"({"www.A.test":{"doNotIndex":true}})", reasonOf("/1"), "indexed", "host-do-not-index"},
    {"crawlingDomMaxCheck", "crawlingDomMaxPages=2", "on", reasonOf("/1"), "indexed", "host-cap"},
    {"crawlingDomMaxPages", "crawlingDomMaxCheck=on", "2", reasonOf("/1"), "indexed", "host-cap"},
    {"crawlingDomFilterCheck", "range=wide", "on", reasonOf("$C/"), "indexed", "new-host"},
    {"crawlingDomFilterDepth", "range=wide crawlingDomFilterCheck=on", "2", reasonOf("$C/"), "new-host", "indexed"},
    {"ipMustmatch", "range=wide", R"(127\.0\.0\.1)", reasonOf("$B/"), "indexed", "ip-not-included"},
    {"ipMustnotmatch", "", R"(127\..*)", reasonOf("/1"), "indexed", "ip-excluded"},
    {"countryMustMatchSwitch", "range=wide countryMustMatchList=DE", "on", reasonOf("$B/"), "indexed", "country"},
    {"countryMustMatchList", "range=wide countryMustMatchSwitch=on countryMustMatchList=AT", "de,fr", reasonOf("$B/"),
     "country", "indexed"},
    {"hostOverrides", "range=wide retries=0", "b.invalid=127.0.0.2", reasonOf("$O/"), "lookup-failed", "indexed"},
    {"recrawl", "", "nodoubles", reasonOf("/2"), "indexed", "known", crawlTwoHoursAgo},
    {"reloadIfOlderNumber", "", "1", requestsFor("/2"), "1", "0", crawlTwoHoursAgo},
    {"reloadIfOlderUnit", "reloadIfOlderNumber=1", "hour", requestsFor("/2"), "0", "1", crawlTwoHoursAgo},
    {"cachePolicy", "", "ifexist", requestsFor("/"), "1", "0", crawlTwoHoursAgo},
    {"storeHTCache", "", "off", replayed, "indexed", "not-cached"},
    {"delayMs", "maxPages=4", "120", gapOfAtLeast(120), "no", "yes"},
    {"latencyFactor", "maxPages=4", "30", gapOfAtLeast(120), "no", "yes", makeSlow},
    {"MaxSameHostInQueue", "", "3", mostInFlight, "1", "3", makeVerySlow},
    {"connections", "MaxSameHostInQueue=3", "2", mostInFlight, "3", "2", makeVerySlow},
    {"customPPM", "maxPages=4", "120", gapOfAtLeast(120), "no", "yes"},
    {"agentName", "", "googlebot", reasonOf("/1"), "indexed", "robots"},
    {"userAgent", "agentName=custom userAgent=Mine/1", "Other/2", agentSeen, "Mine/1", "Other/2"},
    {"robotsToken", "agentName=custom userAgent=Mine/1", "GoogleBot", reasonOf("/1"), "indexed", "robots"},
    {"timeoutSeconds", "crawlingURL=$A/slow retries=0", "1", reasonOf("/slow"), "indexed", "timeout"},
    {"retries", "crawlingURL=$A/flaky", "0", reasonOf("/flaky"), "indexed", "http-status"},
    {"maxWaitSeconds", "crawlingURL=$A/busy", "0", reasonOf("/busy"), "indexed", "retry-after-too-long"},
    {"maxBodyBytes", "", "200", reasonOf("/"), "indexed", "too-large"},
    {"contentTypes", "", "html", reasonOf("/notes.txt"), "indexed", "html-only"},
    {"mainTextOnly", "", "on", hitsFor("menuword"), "1", "0"},
    {"default_valency", "valency_switch_tag_names=menu", "IGNORE", hitsFor("mainword"), "1", "0"},
    {"valency_switch_tag_names", "", "menu", hitsFor("menuword"), "1", "0"},
    {"ignoredTextKeepsLinks", "valency_switch_tag_names=menu", "off", reasonOf("/in-menu"), "indexed", "ignored-part"},
    {"vocabulary_author_class", "", "by", hitsFor("vocabulary_author_sxt:Ada"), "0", "1"},
    {"timezoneOffset", "", "-60", hitsFor(R"(date:"2026-03-02T09:00:00Z")"), "0", "1"},
    {"indexText", "", "off", hitsFor("mainword"), "1", "0"},
    {"directDocByURL", "", "on", hitsFor("manual zip"), "0", "1"},
    {"obeyHtmlRobotsNoindex", "", "off", reasonOf("/shy"), "noindex", "indexed"},
    {"noindexWhenCanonicalUnequalURL", "", "on", reasonOf("/copy"), "indexed", "canonical-differs"},
    {"indexmustmatch", "", ".*/2", reasonOf("/1"), "indexed", "index-not-included"},
    {"indexmustnotmatch", "", ".*/1", reasonOf("/1"), "indexed", "index-excluded"},
    {"indexcontentmustmatch", "", ".*MENUWORD.*mainword.*", indexedCount, "10", "1"},
    {"indexcontentmustnotmatch", "", R"(.*test\sin\smenu.*)", reasonOf("/in-menu"), "indexed", "content-excluded"},
    {"indexMediaTypeMustMatch", "", "text/plain", reasonOf("/1"), "indexed", "type-not-included"},
    {"indexMediaTypeMustNotMatch", "", "text/plain", reasonOf("/notes.txt"), "indexed", "type-excluded"},
    {"indexSolrQueryMustMatch", "", "title:home", indexedCount, "10", "1"},
    {"indexSolrQueryMustNotMatch", "", "crawldepth_i:2", reasonOf("/2"), "indexed", "query-excluded"},
    {"xsstopw", "", "on", hitsFor("the"), "1", "0"},
    {"collection", "", "deep:.*/2", hitsFor("collection:deep"), "0", "1"},
    {"deleteold", "", "on", removals, "0", "1", indexOrphanTwoHoursAgo},
    {"deleteIfOlderNumber", "deleteold=age deleteIfOlderUnit=hour deleteIfOlderNumber=1", "3", removals, "1", "0",
     indexOrphanTwoHoursAgo},
    {"deleteIfOlderUnit", "deleteold=age", "minute", removals, "0", "1", indexOrphanTwoHoursAgo},
    {"cleanSearchCache", "", "off", cachedSearches, "", "mainword", searchOnce},
    {"bookmarkTitle", "", "Manuals", crawlName, "a.test", "Manuals"},
    {"spreadOverFolders", "maxPages=5", "on", requestsFor("/b/1"), "0", "1", serveTwoFolders},
    {"holdTraps", "maxPages=100", "off", indexedCount, "61", "100", serveEndlessPages},
    {"expectIndexed", "", "$A/shy", failedPins, "0", "1"},
    {"expectSkipped", "", "$A/1", failedPins, "0", "1"},
    {"indexMedia", "", "on", reasonOf("/logo.png"), "extension", "indexed",
     [](World &world) { world.a.serve("/logo.png", HttpResponse{.body = "image", .type = "image/png"}); }},
    {"renderer", "crawlingDepth=0", "chrome", hitsFor("scripted"), "0", "1",
     [](World &world) { world.a.serve("/", HttpResponse{.body = "<script>document.write('scripted')</script>"}); }},
    {"holdActions", R"(hosts={"a.test":{"headers":"X-Key:${PATH}"}})", "off", reasonOf("/logout"), "action", "indexed",
     [](World &world) { world.a.serve("/", page("home", {"/logout"})); }},
    {"intention", "", "Audit", crawlNotes, "", "Purpose: Audit"},
    {"crawlOrder", "", "on", notesRedis, "no", "yes"},
    {"schedule", "", "daily", isDueInTwoDays, "no", "yes"},
    {"scheduleEnabled", "schedule=daily", "off", isDueInTwoDays, "yes", "no"},
    {"keepCrawls", "schedule=daily", "1", crawlsAfterThreeRuns, "4", "2"},
    {"solrURL", "publishWhen=finished", "$SOLR", flushed, "0", "10"},
    {"publishWhen", "solrURL=$SOLR", "finished", flushed, "0", "10"},
    {"solrUser", "solrURL=$SOLR publishWhen=finished", "me", flushed, "10", "10me:kept"},
    {"solrPasswordEnv", "solrURL=$SOLR publishWhen=finished solrUser=me", "SOLR_PASSWORD", flushed, "10me:kept",
     "10me:set"},
};

} // namespace

class OptionEffectTest : public QObject
{
    Q_OBJECT

private slots:
    void everyOptionHasACase()
    {
        for (const Option &option : allOptions())
            QVERIFY2(std::ranges::any_of(cases, [&](const Case &each) { return *findOption(each.option) == &option; }),
                     option.name);
    }

    void changesTheCrawl_data()
    {
        QTest::addColumn<size_t>("index");
        for (size_t index = 0; index < cases.size(); ++index)
            QTest::addRow("%s=%s", cases[index].option, cases[index].value) << index;
    }

    void changesTheCrawl()
    {
        QFETCH(size_t, index);
        const Case &chosen = cases[index];
        QVERIFY(QString(chosen.without) != chosen.with);
        for (const bool isSet : {false, true}) {
            World world;
            if (chosen.prepare)
                chosen.prepare(world);
            QStringList settings = QString(chosen.base).split(' ', Qt::SkipEmptyParts);
            if (isSet)
                settings << QString("%1=%2").arg(chosen.option, chosen.value);
            world.crawl(settings);
            QCOMPARE(chosen.observe(world), isSet ? chosen.with : chosen.without);
            QCOMPARE(world.crawler.damage(), "");
        }
    }
};

QTEST_GUILESS_MAIN(OptionEffectTest)
#include "OptionEffectTest.moc"
