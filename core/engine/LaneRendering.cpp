#include "engine/CrawlLoader.h"
#include "engine/Lane.h"
#include "engine/Retries.h"

namespace cw {

void Lane::render(Attempt attempt, LoadResult &&page)
{
    ++m_rendering;
    const Url url = attempt.task.target();
    auto finish = [this, attempt = std::move(attempt)](PageRunner::Rendering rendering) mutable {
        --m_rendering;
        finishRendering(std::move(attempt), std::move(rendering));
        m_loader.renderingEnded();
        wake();
    };
    // The page's requests would wait for the end of the pause.
    if (m_loader.isPaused() || m_loader.isPaused(site()))
        finish({{LoadFailure::Cancelled}});
    else
        m_loader.runner().run(url, std::move(page), std::move(finish));
}

void Lane::finishRendering(Attempt attempt, PageRunner::Rendering rendering)
{
    LoadResult &result = rendering.result;
    if (!rendering.refusedUrl.empty())
        hold({Reason::LoginRefused, rendering.refusedUrl});
    if (result.failure == LoadFailure::Cancelled ||
        (m_hold && (!rendering.failedResource.empty() || !rendering.refusedUrl.empty()))) {
        --attempt.task.attempts;
        putBack(std::move(attempt));
    } else if ((result.failure == LoadFailure::Browser || !rendering.failedResource.empty()) &&
               attempt.task.attempts <= policy().profile().retries) {
        const TimePoint due = Clock::now() + backOffFor(attempt.task.attempts);
        putBack(std::move(attempt), due);
    } else if (!isShutOut(attempt, result)) {
        if (result.failure == LoadFailure::None && !rendering.failedResource.empty()) {
            result.failure = LoadFailure::RenderIncomplete;
            result.error = std::move(rendering.failedResource);
        }
        report(std::move(attempt), std::move(result));
    }
}

void Lane::add(Resource resource)
{
    m_resources.push_back(std::move(resource));
    wake();
}

bool Lane::startResource()
{
    const Resource resource = m_resources.front();
    const Url &url = resource.request.url;
    m_robotsAreUnused = false;
    if (resource.isSettled()) {
        m_resources.pop_front();
        return true;
    }
    if ((m_route && m_route->filtered) || policy().judgeRequest(url, {}, *m_robots).reason != Reason::Queued) {
        m_resources.pop_front();
        resource.done({LoadFailure::Cancelled});
        return true;
    }
    LoadJob job{.url = url.locator(),
                .body = LoadJob::Body::Whole,
                .maxBodyBytes = size_t(policy().profile().maxBodyBytes),
                .script = resource.request.parts};
    const auto finish = [this, done = resource.done](LoadResult &&result) {
        if (!isHostFailure(result) && isThrottling(result))
            slowDown(result, 1);
        done(std::move(result));
    };
    if (!start(std::move(job), finish))
        return false;
    m_resources.pop_front();
    return true;
}

} // namespace cw
