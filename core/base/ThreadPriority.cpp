#include "base/ThreadPriority.h"

#include <utility>

#ifdef __linux__
#include <sched.h>
#include <unistd.h>
#endif

namespace cw {

void lowerThreadPriority([[maybe_unused]] ThreadPriority priority)
{
#ifdef __linux__
    if (thread_local bool isLowered = false; std::exchange(isLowered, true))
        return;
    // On Linux both act on the calling thread alone. A batch thread that wakes lets the running one finish its slice,
    // so the stages of the pipeline do not switch for every page.
    const sched_param none{};
    if (priority != ThreadPriority::Network)
        sched_setscheduler(0, SCHED_BATCH, &none);
    [[maybe_unused]] const int niceness = nice(int(priority));
#endif
}

} // namespace cw
