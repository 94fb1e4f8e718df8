#include "service/Scheduler.h"

#include "base/Tr.h"
#include "profile/Library.h"

namespace cw {

namespace {

// The clock is read each time, because a timer knows neither of sleep nor of a clock that was set.
constexpr Milliseconds schedulePollInterval(500);
constexpr Seconds startRetryInterval(30);

} // namespace

Scheduler::Scheduler(Controller &controller)
    : m_controller(controller), m_book(controller.workspace()), m_ticker(schedulePollInterval, [this](const auto &) {
          if (auto entries = m_book.read(wallNow()); entries && !entries->empty())
              QMetaObject::invokeMethod(
                  this, [this, found = std::move(*entries)] { startDue(found); }, Qt::QueuedConnection);
      })
{
}

void Scheduler::startDue(const std::vector<ScheduledProfile> &entries)
{
    for (const ScheduledProfile &entry : entries) {
        if (!entry.fault.isEmpty())
            report(entry.path, entry.fault);
        if (!entry.next || *entry.next > wallNow() || !entry.pausedCrawl.isEmpty() ||
            Clock::now() < m_attempts[entry.path].nextTry)
            continue;
        m_attempts[entry.path].nextTry = TimePoint::max();
        m_controller.submit(entry.toRequest(), this, [this, path = entry.path](const Reply &reply) {
            m_attempts[path].nextTry = reply ? TimePoint() : Clock::now() + startRetryInterval;
            report(path, getErrorMessage(reply));
            if (reply && !reply->empty())
                emit started(reply->front());
        });
    }
}

void Scheduler::report(const QString &path, const QString &fault)
{
    if (std::exchange(m_attempts[path].fault, fault) != fault && !fault.isEmpty())
        emit failed(Tr::tr("The profile \"%1\" cannot run on a schedule. %2").arg(titleOfProfileFile(path), fault));
}

} // namespace cw
