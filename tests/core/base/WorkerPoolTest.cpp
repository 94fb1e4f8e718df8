#include "base/WorkerPool.h"

#include <QSemaphore>
#include <QTest>

using namespace cw;

class WorkerPoolTest : public QObject
{
    Q_OBJECT

private slots:
    void aBatchReachesEveryThread()
    {
        constexpr int threads = 4;
        QSemaphore begun;
        QSemaphore mayEnd;
        WorkerPool pool(threads);
        QTest::qSleep(50); // So that all of them are waiting.
        const auto work = [&] {
            begun.release();
            mayEnd.acquire();
        };
        pool.postAll(std::views::repeat(work, threads) | std::ranges::to<std::vector<Mailbox::Work>>());
        const bool haveAllBegun = begun.tryAcquire(threads, 30'000);
        mayEnd.release(threads);
        QVERIFY(haveAllBegun);
    }
};

QTEST_GUILESS_MAIN(WorkerPoolTest)
#include "WorkerPoolTest.moc"

#include <ranges>
