#include "fetch/HttpClient.h"

#include <algorithm>

namespace cw {

namespace {
constexpr Milliseconds timeoutCheckInterval(200);
} // namespace

HttpClient::HttpClient(ByteBudget &budget) : m_budget(budget)
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
}

HttpClient::~HttpClient()
{
    finishWhere(CURLE_ABORTED_BY_CALLBACK, [](const Transfer &) { return true; });
}

void HttpClient::start(HttpSession &session, const LoadJob &job, LoadCompletion done)
{
    auto transfer = std::make_unique<Transfer>(session, job, m_budget);
    CURL *const handle = transfer->handle();
    ConnectionPool &pool = m_pools.poolFor(job.url);
    m_running.emplace(handle, Running{std::move(transfer), std::move(done), &pool});
    pool.add(handle);
}

void HttpClient::cancel(const HttpSession &session)
{
    finishWhere(CURLE_ABORTED_BY_CALLBACK, [&](const Transfer &transfer) { return &transfer.session() == &session; });
}

void HttpClient::closeConnections()
{
    if (m_running.empty())
        m_pools.closeAll();
}

std::vector<LoadProgress> HttpClient::transfersOf(const HttpSession &session) const
{
    const TimePoint now = Clock::now();
    std::vector<LoadProgress> transfers;
    for (const auto &[handle, running] : m_running) {
        if (&running.transfer->session() == &session)
            transfers.push_back(running.transfer->progress(now));
    }
    std::ranges::sort(transfers, std::greater(), &LoadProgress::elapsed);
    return transfers;
}

void HttpClient::poll(TimePoint deadline)
{
    if (!m_running.empty())
        deadline = std::min(deadline, m_nextTimeoutCheck);
    for (const ConnectionPool &pool : m_pools.all())
        deadline = std::min(deadline, pool.deadline());
    m_poller.wait(deadline, [this](int socket, bool readable, bool writable) {
        m_pools.ownerOf(socket).serveSocket(socket, readable, writable);
    });

    const TimePoint now = Clock::now();
    for (ConnectionPool &pool : m_pools.all()) {
        pool.serveTimers(now);
        while (const CURLMsg *message = pool.nextEnded())
            finish(message->easy_handle, message->data.result);
    }

    m_pools.closeDrained();

    // libcurl's low-speed limit averages over seconds, so it cannot say "no progress for this long".
    if (now >= m_nextTimeoutCheck) {
        m_nextTimeoutCheck = now + timeoutCheckInterval;
        finishWhere(CURLE_OPERATION_TIMEDOUT, [now](const Transfer &transfer) { return transfer.isOverdue(now); });
        shareMemory();
    }
}

/// One transfer may always go on, or those that wait could hold all the memory for ever.
void HttpClient::shareMemory()
{
    bool isOneOverspending =
        std::ranges::any_of(m_running, [](const auto &entry) { return entry.second.transfer->mayOverspend(); });
    for (const auto &[handle, running] : m_running) {
        if (!running.transfer->awaitsMemory())
            continue;
        if (!m_budget.isOverspent())
            running.transfer->goOn(false);
        else if (!std::exchange(isOneOverspending, true))
            running.transfer->goOn(true);
    }
}

void HttpClient::finish(CURL *handle, CURLcode code)
{
    const Running running = std::move(m_running.extract(handle).mapped());
    running.pool->remove(handle);
    running.done(running.transfer->finish(code));
}

void HttpClient::finishWhere(CURLcode code, const std::function<bool(const Transfer &)> &applies)
{
    std::vector<CURL *> handles;
    for (const auto &[handle, running] : m_running) {
        if (applies(*running.transfer))
            handles.push_back(handle);
    }
    for (CURL *handle : handles)
        finish(handle, code);
}

} // namespace cw
