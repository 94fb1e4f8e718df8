#include "service/AutoFlush.h"

#include "base/Tr.h"

namespace cw {

namespace {

constexpr Seconds flushInterval(1);
constexpr Seconds flushRetryInterval(10);

} // namespace

AutoFlush::AutoFlush(Workspace workspace, NetworkSetup setup, QString handle)
    : m_workspace(std::move(workspace)), m_setup(std::move(setup)), m_handle(std::move(handle))
{
    // After the caller has connected to the signals.
    QMetaObject::invokeMethod(
        this, [this] { m_ticker.emplace(flushInterval, [this](const auto &stopToken) { flushAll(stopToken); }); },
        Qt::QueuedConnection);
}

void AutoFlush::flushAll(const std::stop_token &stopToken)
{
    // A workspace that cannot be read is reported along with the crawls.
    const auto plans = m_workspace.query([this](Database &database) { return automaticFlushes(database, m_handle); });
    for (const FlushPlan &plan : plans ? *plans : std::vector<FlushPlan>()) {
        Failure &failure = m_failures[plan.selection.series];
        if (Clock::now() < failure.nextTry)
            continue;
        const Result<FlushCounts> counts = flushToSolr(m_workspace, m_setup, plan, {stopToken});
        if (stopToken.stop_requested())
            return;
        const QString message = getErrorMessage(counts);
        if (counts && counts->sent + counts->deleted > 0)
            emit flushed(counts->describe());
        else if (!counts && message != failure.message)
            emit failed(Tr::tr("The flush will be tried again. %1").arg(message));
        failure = {message, counts ? TimePoint() : Clock::now() + flushRetryInterval};
    }
}

} // namespace cw
