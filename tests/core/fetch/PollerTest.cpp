#include "fetch/Poller.h"

#include <QTest>

#include <deque>
#include <sys/eventfd.h>
#include <unistd.h>

using namespace cw;

namespace {

struct Readable {
    Readable() = default;
    Readable(const Readable &) = delete;
    Readable &operator=(const Readable &) = delete;
    ~Readable() { close(descriptor); }

    const int descriptor = eventfd(1, EFD_CLOEXEC);
};

int countReady(Poller &poller)
{
    int count = 0;
    poller.wait(Clock::now(), [&count](int, bool, bool) { ++count; });
    return count;
}

} // namespace

class PollerTest : public QObject
{
    Q_OBJECT

private slots:
    void aSocketIsReportedForAsLongAsItIsWatched()
    {
        Poller poller;
        const Readable socket;
        for (int request = 0; request < 2; ++request) {
            poller.watch(socket.descriptor, true, false);
            QCOMPARE(countReady(poller), 1);
            QCOMPARE(countReady(poller), 1);
            poller.forget(socket.descriptor);
            QCOMPARE(countReady(poller), 0);
        }
    }

    void aClosedSocketsNumberCanBeUsedAgain()
    {
        Poller poller;
        for (int connection = 0; connection < 2; ++connection) {
            const Readable socket;
            poller.watch(socket.descriptor, true, false);
            QCOMPARE(countReady(poller), 1);
            poller.forget(socket.descriptor);
        }
    }

    void itIsBehindUntilAllThatIsReadyHasBeenServed()
    {
        Poller poller;
        const std::deque<Readable> sockets(40);
        for (const Readable &socket : sockets)
            poller.watch(socket.descriptor, true, false);
        int served = 0;
        do {
            poller.wait(Clock::now(), [&](int socket, bool, bool) {
                poller.forget(socket);
                ++served;
            });
        } while (poller.isBehind());
        QCOMPARE(served, 40);
    }
};

QTEST_GUILESS_MAIN(PollerTest)
#include "PollerTest.moc"
