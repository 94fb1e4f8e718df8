#include "cli/Interrupts.h"

#include <QTimer>

#include <atomic>
#include <csignal>

namespace cw::cli {

namespace {

std::atomic<bool> interrupted = false;

void noteInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

std::function<bool()> watchInterrupts()
{
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
    return [] { return interrupted.load(); };
}

void onInterrupt(QObject *context, std::function<void()> handler)
{
    watchInterrupts();
    // A signal handler may do next to nothing, so the event loop looks for its flag.
    auto *timer = new QTimer(context);
    timer->callOnTimeout(context, [timer, handler = std::move(handler)] {
        if (interrupted) {
            timer->stop();
            handler();
        }
    });
    timer->start(50);
}

} // namespace cw::cli
