#include "profile/Library.h"
#include "service/ScheduleBook.h"
#include "support/Cli.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

WallTime timeOf(const QString &iso)
{
    return WallTime(Milliseconds(QDateTime::fromString(iso, Qt::ISODate).toMSecsSinceEpoch()));
}

struct Next {
    const char *name;
    const char *schedule;
    const char *anchor;
    const char *after;
    const char *next;
};

// In Berlin, the clocks go forward on 28 March 2027 and back on 31 October.
constexpr Next nextRuns[] = {
    {"an interval", "90m", "2027-01-01T10:00+01:00", "2027-01-01T10:00+01:00", "2027-01-01T11:30+01:00"},
    {"a late run does not shift the next", "Daily", "2027-01-01T10:00+01:00", "2027-01-09T17:00+01:00",
     "2027-01-10T10:00+01:00"},
    {"a time of day", "every 2 days at 3:00", "2027-01-01T10:00+01:00", "2027-01-01T10:00+01:00",
     "2027-01-03T03:00+01:00"},
    {"a short day", "daily", "2027-03-27T10:00+01:00", "2027-03-27T10:00+01:00", "2027-03-28T10:00+02:00"},
    {"a skipped hour", "daily at 02:30", "2027-03-27T10:00+01:00", "2027-03-27T10:00+01:00", "2027-03-28T03:30+02:00"},
    {"a repeated hour, first", "daily at 02:30", "2027-10-30T10:00+02:00", "2027-10-30T10:00+02:00",
     "2027-10-31T02:30+02:00"},
    {"a repeated hour, not again", "daily at 02:30", "2027-10-30T10:00+02:00", "2027-10-31T02:30+02:00",
     "2027-11-01T02:30+01:00"},
    {"hours are hours", "hourly", "2027-10-31T02:30+02:00", "2027-10-31T02:30+02:00", "2027-10-31T02:30+01:00"},
    {"a short month", "monthly", "2027-01-31T10:00+01:00", "2027-01-31T10:00+01:00", "2027-02-28T10:00+01:00"},
    {"the month after it", "monthly", "2027-01-31T10:00+01:00", "2027-02-28T10:00+01:00", "2027-03-31T10:00+02:00"},
    {"before the anchor", "weekly", "2027-06-07T10:00+02:00", "2027-01-01T10:00+01:00", "2027-01-04T10:00+01:00"},
    {"keeping fresh", "keep fresh every 7 days", "2027-01-01T10:00+01:00", "2027-01-01T10:00+01:00",
     "2027-01-08T10:00+01:00"},
};

} // namespace

class ScheduleTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheNextRun()
    {
        for (const Next &run : nextRuns) {
            const std::optional<Schedule> schedule = scheduleOf({.schedule = run.schedule});
            QVERIFY2(schedule && schedule->nextAfter(timeOf(run.after), timeOf(run.anchor),
                                                     QTimeZone("Europe/Berlin")) == timeOf(run.next),
                     run.name);
        }
        for (const char *nonsense : {"0d", "-1d", "d", "often", "hourly at 3:00", "daily at 25:00", "1.5h", "3"})
            QVERIFY2(!checkSchedule(nonsense), nonsense);
    }

    void aMissedRunHappensOnceAndRunsNeverOverlap()
    {
        TestSite site;
        site.serveTree(3);
        TestCrawler crawler;
        const Profile profile = profileFor(site.url(), {"schedule=hourly"});
        QVERIFY(Library(crawler.workspace().folder()).addProfile(profile));
        crawler.waitForEnd(crawler.send({.command = Command::Start, .profile = profile}).handle);
        ScheduleBook book(crawler.workspace());
        const auto entry = [&book] { return book.read(wallNow())->front(); };
        const auto isDue = [&entry] { return entry().next <= wallNow(); };
        const auto moveClock = [&crawler](int hours) {
            Database(crawler.workspace().databaseFile(), Database::Access::Write)
                .run("UPDATE series SET anchor = anchor - ?1, last_start = last_start - ?1",
                     hours * int64_t(3'600'000));
        };
        QVERIFY(!isDue());
        moveClock(50);
        QVERIFY(isDue());
        const Request request = entry().toRequest();
        crawler.waitForEnd(crawler.send(request).handle);
        QVERIFY(!isDue());
        // As a second scheduler would, which had looked at the same time.
        QVERIFY(crawler.call(request)->empty());

        site.serve("/1", HttpResponse{.delivery = HttpResponse::Delivery::Stall});
        const QString slow = crawler.send(entry().toRequest()).handle;
        QVERIFY(crawler.call(entry().toRequest())->empty());
        crawler.send({.command = Command::Interrupt, .handle = slow});
        QCOMPARE(crawler.send(entry().toRequest()).handle, slow);
        crawler.send({.command = Command::Pause, .handle = slow});
        QVERIFY(entry().pausedCrawl == slow && crawler.call(entry().toRequest())->empty());
        crawler.send({.command = Command::Terminate, .handle = slow});

        // The last start lies in the future. One run replaces it, and the schedule goes on from that.
        moveClock(-10'000);
        const WallTime due = entry().next.value_or(WallTime::max());
        QVERIFY(due <= wallNow());
        crawler.send({.command = Command::Terminate, .handle = crawler.send(entry().toRequest()).handle});
        const WallTime next = entry().next.value_or(WallTime());
        QVERIFY(next > wallNow() && next <= wallNow() + std::chrono::hours(1));
        QCOMPARE(book.read(next + Seconds(1))->front().next, next);
    }

    void serveRunsWhatIsSwitchedOn()
    {
        TestSite site;
        TestSite resting;
        site.serveTree(7);
        const Cli cli;
        const CliResult first = cli.run(
            {"crawl", site.url(), "--preset", "own-site", "--set", "schedule=fresh 1s", "--set", "keepCrawls=2"});
        QVERIFY(first.errors.contains("is saved as"));
        QCOMPARE(cli.run({"schedule", resting.url(), "--set", "schedule=1s", "--set", "scheduleEnabled=off"})
                     .objects()
                     .size(),
                 2);
        site.serveTree(6);
        const auto server = cli.launch({"serve", "--no-api"});
        const auto second = cli.launch({"serve", "--no-api"});
        QTRY_VERIFY_WITH_TIMEOUT(site.requestCount("/6") >= 5, 60'000);
        for (QProcess *process : {second.get(), server.get()}) {
            process->terminate();
            QCOMPARE(Cli::finish(*process).exit, 0);
        }
        QList<QJsonObject> crawls = cli.run({"status"}).objects();
        QCOMPARE(crawls.takeLast()["handle"], first.object()["handle"]);
        crawls.removeIf([](const QJsonObject &crawl) { return crawl["state"] != "finished"; });
        QCOMPARE(crawls.size(), 2);
        QCOMPARE(resting.requestCount("/robots.txt"), 0);
        QCOMPARE(findDamage(cli.workspace()), "");
    }
};

QTEST_GUILESS_MAIN(ScheduleTest)
#include "ScheduleTest.moc"
