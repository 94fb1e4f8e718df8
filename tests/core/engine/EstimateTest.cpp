#include "engine/Estimate.h"

#include <QTest>

using namespace cw;

namespace {

HostStatus host(const char *name, int64_t queued, int secondsLeft)
{
    return {.host = name, .queued = queued, .timeLeft = Seconds(secondsLeft)};
}

} // namespace

class EstimateTest : public QObject
{
    Q_OBJECT

private slots:
    void theSlowestHostDecides()
    {
        const std::vector hosts{host("a", 100, 10), host("b", 10, 300)};
        const Estimate estimate = estimateEnd(hosts, {.donePerSecond = 10, .isGrowing = false}, {});
        QCOMPARE(estimate.describe(), "About 5 min 0 s left. Decided by the pace of b.");
        QVERIFY(estimateEnd(hosts, {.isGrowing = true}, {}).describe().startsWith("Still growing; at least 5 min"));
    }

    void aSlowerCrawlBlamesNoHost()
    {
        const std::vector hosts{host("a", 1000, 1)};
        QCOMPARE(estimateEnd(hosts, {.donePerSecond = 50, .isGrowing = false}, {}).describe(), "About 20 s left.");
        QCOMPARE(estimateEnd(hosts, {.isGrowing = false}, {.pagesPerMinute = 10}).describe(), "About 1 h 40 min left.");
    }

    void thePageLimitComesBeforeTheEndOfTheQueues()
    {
        // Two pages a second until the first host is done, and then one.
        const std::vector hosts{host("a", 10, 10), host("b", 1000, 1000)};
        const Estimate estimate = estimateEnd(hosts, {.isGrowing = true}, {.pagesLeft = 50});
        QCOMPARE(estimate.kind, Estimate::Kind::ToPageLimit);
        QCOMPARE(std::chrono::round<Seconds>(estimate.timeLeft), Seconds(40));
        QCOMPARE(estimate.hosts, QStringList{"b"});
    }

    void nothingIsClaimedBeforeAnythingIsMeasured()
    {
        const std::vector hosts{HostStatus{.host = "a", .queued = 5}};
        QCOMPARE(estimateEnd(hosts, {}, {}).describe(), "");
    }

    void theRateFallsInAStallButGrowthIsRemembered()
    {
        TrendWindow window;
        Sample now;
        const auto run = [&](int seconds, int done, int found) {
            for (int second = 0; second < seconds; ++second) {
                now.duration += Seconds(1);
                now.pages = now.done += done;
                now.queued += found - done;
                window.add(now);
            }
            return window.trendAt(now);
        };
        QCOMPARE(run(10, 10, 50).pagesPerSecond, 10.0);
        const Trend stalled = run(600, 0, 0);
        QCOMPARE(stalled.pagesPerSecond, 0.0);
        QCOMPARE(stalled.isGrowing, true);
        QCOMPARE(run(10, 10, 0).isGrowing, false);
    }
};

QTEST_GUILESS_MAIN(EstimateTest)
#include "EstimateTest.moc"
