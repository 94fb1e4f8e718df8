#include "support/Cli.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

HttpResponse signIn()
{
    return page("Please sign in");
}

} // namespace

class SafeRecrawlTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_site = std::make_unique<TestSite>();
        m_crawler = std::make_unique<TestCrawler>();
        m_site->serve("/", page("home", numbered("/", 19)));
        serveOriginals();
        m_first = recrawl().handle;
        m_before = m_crawler->documents();
        QCOMPARE(m_before.size(), 20);
    }

    void cleanup() { QCOMPARE(m_crawler->damage(), ""); }

    void aFifthIsRemovedWithoutAQuestion()
    {
        turn(4, {.status = 404});
        const CrawlStatus status = recrawl();
        QVERIFY(status.removals == 0 && status.attention.isEmpty());
        QCOMPARE(m_crawler->documents().size(), 16);
    }

    void moreWaitsForApproval_data()
    {
        QTest::addColumn<HttpResponse>("response");
        QTest::newRow("not found") << HttpResponse{.status = 404};
        QTest::newRow("moved") << redirect("/", 301);
        QTest::newRow("one text") << signIn();
        QTest::newRow("one target") << redirect("/");
        QTest::newRow("noindex") << HttpResponse{.body = "<meta name=robots content=noindex>"};
    }

    void moreWaitsForApproval()
    {
        QFETCH(HttpResponse, response);
        turn(5, response);
        CrawlStatus status;
        // The second time, the pages are unchanged, and the first crawl's question is outdated.
        for (int run = 0; run < 2; ++run) {
            status = recrawl();
            QVERIFY(status.removals == 5 && status.alarm == Alarm::MassLoss &&
                    status.attention.front().contains("old copies stay"));
            QCOMPARE(m_crawler->documents(), m_before);
        }
        QCOMPARE(m_crawler->call({})->at(1).removals, 0);
        m_crawler->restart();
        QCOMPARE(m_crawler->send({.command = Command::ApproveCleanUp, .handle = status.handle}).removals, 5);
        QCOMPARE(m_crawler->send({.command = Command::Approve, .handle = status.handle}).alarm, Alarm::None);
        QCOMPARE(m_crawler->documents().size(), 15);
    }

    void aWallAtTheStartPageIsSeenAlthoughItLeadsNowhere_data()
    {
        QTest::addColumn<HttpResponse>("response");
        QTest::newRow("one text") << signIn();
        QTest::newRow("with a link of its own") << page("Please sign in", {"/", "/forgot"});
        QTest::newRow("redirect") << redirect("/login?next=/");
        QTest::newRow("not found") << HttpResponse{.status = 404};
    }

    void aWallAtTheStartPageIsSeenAlthoughItLeadsNowhere()
    {
        QFETCH(HttpResponse, response);
        m_site->serve("/", response);
        m_site->serveOthers([](const HttpRequest &) { return signIn(); });
        const CrawlStatus walled = recrawl({"deleteold=on"});
        QCOMPARE(walled.alarm, Alarm::MassLoss);
        m_crawler->send({.command = Command::ApproveCleanUp, .handle = walled.handle});
        for (const QString &url : m_before.keys())
            QCOMPARE(m_crawler->documents().value(url), m_before[url]);

        m_site->serve("/", page("home", numbered("/", 19)));
        serveOriginals();
        recrawl();
        QVERIFY(m_crawler->status(walled.handle).alarm == Alarm::None &&
                m_crawler->status(walled.handle).removals == 0);
    }

    void decliningKeepsTheOldCopies()
    {
        turn(19, signIn());
        const CrawlStatus declined = m_crawler->send({.command = Command::Decline, .handle = recrawl().handle});
        QVERIFY(declined.attention.isEmpty() && declined.alarm == Alarm::None);
        QCOMPARE(m_crawler->documents(), m_before);
    }

    void ordinaryChangesAreNoWall()
    {
        // Two pages are merged, one redirects for now, and the start page lists fewer pages that are still linked.
        turn(2, page("merged"));
        m_site->serve("/3", redirect("/4"));
        m_site->serve("/", page("new home", {"/19"}));
        m_site->serve("/19", page("archive", numbered("/", 18)));
        QCOMPARE(recrawl().attention, QStringList());
        const auto documents = m_crawler->documents();
        QCOMPARE(documents.size(), 20);
        QVERIFY(documents[m_site->url("/1")] == "merged" && documents[m_site->url("/2")] == "merged" &&
                documents[m_site->url()] == "new home");

        // Pages that have one text may change together.
        turn(2, page("merged and edited"));
        QCOMPARE(recrawl().attention, QStringList());
        QCOMPARE(m_crawler->search("edited").size(), 2);
    }

    void aTerminateKeepsEveryCopy()
    {
        m_site->serve("/1", HttpResponse{.status = 410});
        m_site->serve("/10", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        const QString handle = m_crawler->start(m_site->url());
        QTRY_COMPARE_WITH_TIMEOUT(m_crawler->status(handle).count(Outcome::Failed), 1, 60'000);
        m_crawler->send({.command = Command::Terminate, .handle = handle});
        QCOMPARE(m_crawler->documents(), m_before);
        m_site->serve("/10", page("back"));
        QCOMPARE(m_crawler->resume(handle).removals, 0);
        QCOMPARE(m_crawler->documents().size(), 19);
    }

    void whatTheProfileNowExcludesIsOfferedForRemoval()
    {
        m_crawler->crawl(m_site->url("/11"));
        const CrawlStatus status = recrawl({"mustnotmatch=.*/1\\d"});
        QVERIFY(status.removals == 10 && status.alarm == Alarm::None);
        QCOMPARE(m_crawler->table(Table::Removals, {"message"}).front(), "The profile now excludes it.");
        QCOMPARE(m_crawler->documents(), m_before);
        m_crawler->send({.command = Command::Approve, .handle = status.handle});
        // Another profile has indexed /11 too.
        QCOMPARE(m_crawler->documents().size(), 11);
        QVERIFY(m_crawler->documents().contains(m_site->url("/11")));
    }

    void refreshAsksForKnownPagesThatAreNoLongerLinked()
    {
        m_site->serve("/", page("home", numbered("/", 17)));
        m_site->serve("/18", page("eighteen anew"));
        m_site->serve("/19", HttpResponse{.status = 404});
        const QString handle = recrawl({"recrawl=nodoubles", "cachePolicy=ifexist"}).handle;
        m_site->clearLog();
        runAgain(handle, RunMode::Ordinary);
        QCOMPARE(m_site->pageRequests().size(), 0);
        runAgain(handle, RunMode::Refresh);
        QCOMPARE(m_site->pageRequests().size(), 20);
        QCOMPARE(std::ranges::count(m_site->pageRequests(), 304, &HttpRequest::status), 17);
        QCOMPARE(m_crawler->documents().size(), 19);
        QCOMPARE(m_crawler->search("anew").size(), 1);
    }

    void fromScratchLoadsAllAndRemovesOnlyAtTheEnd()
    {
        m_site->serve("/", page("home", numbered("/", 17)));
        m_site->serve("/17", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        m_site->clearLog();
        const QString handle =
            m_crawler->send({.command = Command::RunAgain, .handle = m_first, .mode = RunMode::FromScratch}).handle;
        QTRY_COMPARE_WITH_TIMEOUT(m_crawler->status(handle).count(Outcome::Indexed), 17, 60'000);
        QVERIFY(!m_crawler->call({.command = Command::RunAgain, .handle = handle}));
        m_crawler->send({.command = Command::Terminate, .handle = handle});
        QCOMPARE(m_crawler->documents(), m_before);
        m_site->serve("/17", HttpResponse{.status = 403});
        m_crawler->resume(handle);
        QCOMPARE(std::ranges::count(m_site->pageRequests(), 304, &HttpRequest::status), 0);
        QCOMPARE(m_crawler->documents().size(), 18);
    }

    void theCommandLineAsksToo()
    {
        const Cli cli;
        const QString first = cli.run({"crawl", m_site->url(), "--preset", "own-site"}).object()["handle"].toString();
        turn(10, {.status = 410});
        QCOMPARE(cli.run({"again", first, "scratch"}).exit, 2);
        const CliResult held = cli.run({"again", first, "scratch", "--yes", "--strict"});
        QVERIFY(held.exit == 4 && held.object()["alarm"] == "mass-loss" && held.errors.contains("decline"));
        QCOMPARE(cli.run({"export", "removals"}).objects().size(), 10);
        QCOMPARE(cli.run({"approve", held.object()["handle"].toString()}).object()["removals"], 0);
        QCOMPARE(cli.documents().size(), 10);
    }

private:
    void serveOriginals()
    {
        m_site->serveOthers([](const HttpRequest &request) { return page("original " + request.target); });
    }

    void turn(int count, const HttpResponse &response)
    {
        for (const QString &target : numbered("/", count))
            m_site->serve(target, response);
    }

    CrawlStatus recrawl(const QStringList &settings = {}) { return m_crawler->crawl(m_site->url(), settings); }

    void runAgain(const QString &handle, RunMode mode)
    {
        m_crawler->waitForEnd(m_crawler->send({.command = Command::RunAgain, .handle = handle, .mode = mode}).handle);
    }

    std::unique_ptr<TestSite> m_site;
    std::unique_ptr<TestCrawler> m_crawler;
    QString m_first;
    QMap<QString, QString> m_before;
};

QTEST_GUILESS_MAIN(SafeRecrawlTest)
#include "SafeRecrawlTest.moc"
