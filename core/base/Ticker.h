#pragma once

#include "base/Clock.h"
#include "base/Language.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace cw {

/// Does some work on a thread of its own: at once, and again after each pause. The work should end soon after a stop
/// is requested on its token.
class Ticker
{
public:
    using Work = std::function<void(const std::stop_token &)>;

    Ticker(Milliseconds pause, Work work)
        : m_thread([pause, work = std::move(work), language = threadLanguage()](const std::stop_token &stop) {
              const LanguageScope scope(language);
              std::mutex mutex;
              std::condition_variable_any never;
              for (std::unique_lock lock(mutex); !stop.stop_requested();
                   never.wait_for(lock, stop, pause, [] { return false; }))
                  work(stop);
          })
    {
    }

private:
    std::jthread m_thread;
};

} // namespace cw
