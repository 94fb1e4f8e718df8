#include "planning/ChangeImpact.h"
#include "profile/Settings.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QRandomGenerator>
#include <QScopeGuard>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

CrawlStatus change(TestCrawler &crawler, const QString &handle, const QStringList &settings)
{
    return crawler.send({.command = Command::ChangeRules, .handle = handle, .settings = settings});
}

/// The crawl keeps running, at one page a minute.
QString startAndHoldAfterFirstPage(TestCrawler &crawler, const TestSite &site)
{
    QString handle = crawler.start(site.url(), {"customPPM=1"});
    if (!QTest::qWaitFor([&] { return crawler.reason(site.url()) == "indexed"; }, 30'000))
        qFatal("The first page does not load");
    return handle;
}

ChangeImpact assess(const TestCrawler &crawler, const QStringList &settings)
{
    return *crawler.workspace().query([&](Database &database) {
        const CrawlId crawl = crawls::all(database).front().id;
        Profile profile = *crawls::profile(database, crawl);
        return applySettings(profile, settings) ? assessChange(database, crawl, profile, {}) : ChangeImpact();
    });
}

} // namespace

class LiveRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void anExclusionTakesQueuedUrlsAndUndoBringsThemBack()
    {
        TestSite site;
        site.serveList("/tag/", 50);
        site.serve("/", page("home", numbered("/tag/", 50) << "/last"));
        TestCrawler crawler;
        const QString handle = startAndHoldAfterFirstPage(crawler, site);

        const ChangeImpact impact = assess(crawler, {R"(mustnotmatch=.*/tag/\d+)"});
        QCOMPARE(impact.count(ChangeImpact::Effect::LeavesQueue), 50);
        QCOMPARE(impact.examples.at(49).url, site.url("/tag/50"));
        QCOMPARE(change(crawler, handle, {R"(mustnotmatch=.*/tag/\d+)", "customPPM=0"}).count(Outcome::Rejected), 50);
        QCOMPARE(crawler.waitForEnd(handle).pages, 2);
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/last"}));

        QCOMPARE(assess(crawler, {"mustnotmatch="}).count(ChangeImpact::Effect::JoinsQueue), 50);
        const CrawlStatus undone = crawler.send({.command = Command::Undo, .handle = handle});
        QCOMPARE(undone.count(Outcome::Queued), 50);
        QCOMPARE(undone.state, CrawlState::Paused);
        QCOMPARE(crawler.resume(handle, {"customPPM=0"}).pages, 52);
        QCOMPARE(site.pageRequests().size(), 52);

        const std::vector<Change> changes = crawler.status(handle).changes;
        QCOMPARE(changes.size(), 3);
        QVERIFY(changes[0].summary.contains(R"(mustnotmatch: added .*/tag/\d+)"));
        QCOMPARE(changes[0].queueChange, -50);
        QCOMPARE(changes[0].state, Change::State::Undone);
        QCOMPARE(changes[1].queueChange, 50);
        QCOMPARE(crawler.damage(), "");
    }

    void looseningQueuesWhatWasRejected_data()
    {
        QTest::addColumn<QStringList>("strict");
        QTest::addColumn<QStringList>("loose");
        QTest::newRow("depth") << QStringList{"crawlingDepth=1"} << QStringList{"crawlingDepth=9"};
        QTest::newRow("pages") << QStringList{"maxPages=4"} << QStringList{"maxPages=0"};
        QTest::newRow("pages per host") << QStringList{"crawlingDomMaxCheck=on", "crawlingDomMaxPages=4"}
                                        << QStringList{"crawlingDomMaxPages=99"};
        QTest::newRow("inclusion") << QStringList{"mustmatch=.*/[12]"} << QStringList{"mustmatch="};
        QTest::newRow("origin") << QStringList{"crawlerOriginURLMustNotMatch=.*/1"}
                                << QStringList{"crawlerOriginURLMustNotMatch="};
        QTest::newRow("host rule") << QStringList{R"(hosts={"127.0.0.1": {"doNotFollow": ".*/2"}})"}
                                   << QStringList{"hosts="};
    }

    void looseningQueuesWhatWasRejected()
    {
        QFETCH(QStringList, strict);
        QFETCH(QStringList, loose);
        TestSite site;
        site.serveTree(20);
        TestCrawler crawler;
        const CrawlStatus first = crawler.crawl(site.url(), strict);
        QVERIFY(first.pages < 20);
        QCOMPARE(change(crawler, first.handle, loose).state, CrawlState::Paused);
        QCOMPARE(crawler.resume(first.handle).pages, 20);
        QCOMPARE(site.pageRequests().size(), 20);
        QCOMPARE(crawler.damage(), "");
    }

    void changesInFullFlightLoadEveryPageOnce()
    {
        constexpr int pages = 1500;
        TestSite site;
        site.serveTree(pages, Milliseconds(8));
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"MaxSameHostInQueue=8"});
        QRandomGenerator random(4);
        for (int round = 0; round < 40; ++round) {
            const QString digit = QString::number(random.bounded(10));
            const QStringList settings[] = {{"mustnotmatch=.*" + digit},
                                            {"indexmustnotmatch=.*" + digit},
                                            {"crawlingDepth=" + digit},
                                            {"MaxSameHostInQueue=1" + digit}};
            change(crawler, handle, settings[round % 4]);
            std::ignore = crawler.call({.command = Command::MoveToFront,
                                        .handle = handle,
                                        .urls = {site.url("/" + QString::number(random.bounded(pages)))}});
            QTest::qWait(random.bounded(15));
            std::ignore = crawler.call({.command = Command::Undo, .handle = handle});
            crawler.send({.command = Command::Resume, .handle = handle});
            QTest::qWait(random.bounded(15));
        }
        QCOMPARE(crawler.resume(handle).count(Outcome::Indexed), pages);
        QCOMPARE(site.pageRequests().size(), pages);
        QCOMPARE(crawler.documents().size(), pages);
        QCOMPARE(crawler.damage(), "");
    }

    void aChangeKeepsCookiesAndRobotsTxt()
    {
        TestSite site;
        site.serveList("/p", 2);
        HttpResponse home = page("home", numbered("/p", 2));
        home.headers << "Set-Cookie: visitor=7";
        site.serve("/", home);
        TestCrawler crawler;
        const QString handle = startAndHoldAfterFirstPage(crawler, site);
        change(crawler, handle, {"mustnotmatch=.*/p1", "customPPM=0"});
        crawler.waitForEnd(handle);
        QCOMPARE(site.pageRequests().back().headers["cookie"], "visitor=7");
        QCOMPARE(site.requestCount("/robots.txt"), 1);
    }

    void aFailedTransferIsNotRepeatedOnceItIsExcluded()
    {
        TestSite site;
        site.serveList("/p", 1);
        std::atomic<bool> isExcluded = false;
        site.serve("/p1", [&isExcluded](const HttpRequest &) {
            while (!isExcluded)
                std::this_thread::sleep_for(Milliseconds(5));
            return HttpResponse{.status = 500};
        });
        TestCrawler crawler;
        const QString handle = crawler.start(site.url());
        const auto release = qScopeGuard([&isExcluded] { isExcluded = true; });
        QTRY_VERIFY(crawler.status(handle).pages == 1 && !crawler.status(handle).transfers.empty());
        QCOMPARE(crawler.status(handle).transfers.at(0).url, site.url("/p1").toStdString());
        change(crawler, handle, {"mustnotmatch=.*/p1"});
        isExcluded = true;
        crawler.waitForEnd(handle);
        QCOMPARE(crawler.reason(site.url("/p1")), "excluded");
        QCOMPARE(site.requestCount("/p1"), 1);
    }

    void anIndexRuleActsOnLoadedPagesWithoutARequest()
    {
        TestSite site;
        site.serveTree(5);
        TestCrawler crawler;
        const QString handle = crawler.crawl(site.url()).handle;
        QCOMPARE(assess(crawler, {"indexcontentmustnotmatch=.*word3.*"}).count(ChangeImpact::Effect::LeavesIndex), 1);
        QCOMPARE(change(crawler, handle, {"indexcontentmustnotmatch=.*word3.*"}).state, CrawlState::Finished);
        QCOMPARE(crawler.search("word3"), QStringList());
        crawler.send({.command = Command::Undo, .handle = handle});
        QCOMPARE(crawler.search("word3"), QStringList{site.url("/3")});
        QCOMPARE(site.pageRequests().size(), 5);
        QCOMPARE(crawler.damage(), "");
    }

    void anOldCrawlsRuleLeavesANewerDocumentAlone()
    {
        TestSite site;
        site.serve("/", page("old"));
        TestCrawler crawler;
        const QString old = crawler.crawl(site.url()).handle;
        site.serve("/", page("new"));
        crawler.crawl(site.url());
        change(crawler, old, {"collection=other"});
        QCOMPARE(crawler.search("new"), QStringList{site.url()});
    }

    void aBadChangeIsRefusedAndChangesNothing()
    {
        TestSite site;
        site.serveList("/p", 3);
        TestCrawler crawler;
        const QString handle = startAndHoldAfterFirstPage(crawler, site);
        for (const char *setting : {"mustnotmatch=(", "delayMs=-1", "crawlingPerformance=fast"}) {
            const Reply reply =
                crawler.call({.command = Command::ChangeRules, .handle = handle, .settings = {setting}});
            QVERIFY(getErrorMessage(reply).contains(QString(setting).section('=', 0, 0)));
        }
        QVERIFY(!crawler.call({.command = Command::Undo, .handle = handle}));
        QVERIFY(crawler.status(handle).changes.empty());
        change(crawler, handle, {"crawlingPerformance=maximum"});
        QCOMPARE(crawler.waitForEnd(handle).pages, 4);
    }
};

QTEST_GUILESS_MAIN(LiveRulesTest)
#include "LiveRulesTest.moc"
