#include "engine/FileLoads.h"

#include "fetch/LocalFiles.h"
#include "fetch/ShareRequest.h"

namespace cw {

void FileLoads::start(const LoadJob &job, LoadCompletion done)
{
    constexpr unsigned threadCount = 4;
    if (!m_services.fileThreads)
        m_services.fileThreads = std::make_unique<WorkerPool>(threadCount);
    const auto place = m_running.insert(m_running.end(), std::move(done));
    const ShareRequest request{job, job.login ? job.login->user : "", job.login ? job.login->password : ""};
    m_services.fileThreads->post([this, &services = m_services, stopToken = m_stopSource.get_token(), place, request] {
        if (stopToken.stop_requested())
            return;
        const TimePoint started = Clock::now();
        LoadResult result = request.job.url.starts_with("file:") ? loadLocalFile(request.job) : request.send(stopToken);
        result.elapsed = Clock::now() - started;
        services.post([this, stopToken, place, result = std::move(result)]() mutable {
            if (stopToken.stop_requested())
                return;
            const LoadCompletion finish = std::move(*place);
            m_running.erase(place);
            finish(std::move(result));
        });
    });
}

void FileLoads::cancel()
{
    m_stopSource.request_stop();
    for (const LoadCompletion &done : std::exchange(m_running, {}))
        done({LoadFailure::Cancelled});
}

} // namespace cw
