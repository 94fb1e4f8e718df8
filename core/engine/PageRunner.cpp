#include "engine/PageRunner.h"

#include "base/Ascii.h"
#include "engine/CrawlLoader.h"
#include "engine/Retries.h"
#include "url/Host.h"

namespace cw {

namespace {

bool areOfOneSite(const Url &left, const Url &right)
{
    return registrableDomain(left.host()) == registrableDomain(right.host());
}

} // namespace

PageRunner::PageRunner(CrawlLoader &loader)
    : m_loader(loader), m_browser(loader.run()->access.browser, [&services = loader.services()](Mailbox::Work work) {
          services.post(std::move(work));
      })
{
}

void PageRunner::run(const Url &url, LoadResult page, std::function<void(Rendering)> done)
{
    const Profile &profile = m_loader.run()->policy.profile();
    std::string storage;
    RenderJob job{url, page.type.format() == Format::Xhtml ? page.type.mediaType : "text/html",
                  std::string(decodePage(page.body, page.type, storage).source), Seconds(profile.timeoutSeconds),
                  size_t(profile.maxBodyBytes)};
    page.type = {job.mediaType, Charset()};
    page.isRendered = true;
    const auto rendering = std::make_shared<Rendering>(Rendering{std::move(page)});

    job.load = [this, url, rendering](ScriptRequest request, const LoadCompletion &answer) {
        if (!mayRequest(url, request))
            return answer({LoadFailure::Cancelled});
        const Url target = request.url;
        load(std::move(request), [this, url, target, rendering, answer](LoadResult &&response) {
            if (areOfOneSite(url, target) && (response.failure != LoadFailure::None || response.status >= 400)) {
                (mayPass(response) ? rendering->failedResource : rendering->result.refusedResource) =
                    std::string(target.origin()).append(target.path());
            }
            if (response.status == 401 && m_loader.run()->policy.logins().isLoggedInAt(target))
                rendering->refusedUrl = std::string(target.origin()).append(target.path());
            answer(std::move(response));
        });
    };
    job.done = [rendering, done = std::move(done)](LoadResult &&document) {
        rendering->result.failure = document.failure;
        rendering->result.error = std::move(document.error);
        rendering->result.body = std::move(document.body);
        done(std::move(*rendering));
    };
    m_browser.render(std::move(job));
}

bool PageRunner::mayRequest(const Url &page, const ScriptRequest &request) const
{
    const Policy &policy = m_loader.run()->policy;
    const Url &url = request.url;
    const bool isLoggedIn = policy.logins().isLoggedInAt(url);
    // Many pages ask for their text by POST. With a login, it could as well change something.
    const bool mayPost = request.isData && areOfOneSite(page, url) && !(isLoggedIn && policy.profile().holdActions);
    if (!ascii::hasWord(mayPost ? "GET HEAD OPTIONS POST" : "GET HEAD OPTIONS", request.parts.method))
        return false;
    return (!isLoggedIn || areOfOneSite(page, url)) && m_loader.isActive(url.site()) &&
           url.href().size() <= longestUrl && policy.links().judgePatterns(url).reason == Reason::Queued;
}

void PageRunner::load(ScriptRequest request, const LoadCompletion &done)
{
    std::string key = request.url.locator();
    for (const std::string &header : request.parts.headers)
        key.append(1, '\n').append(header.starts_with("referer:") ? "" : header);
    const bool isGet = request.parts.method == "GET";
    const auto isSettled = [this, key, isGet, done, interest = request.interest] {
        const auto kept = isGet ? m_kept.find(key) : m_kept.end();
        if (kept == m_kept.end() || kept->second.until <= wallNow())
            return interest.expired();
        done(LoadResult(kept->second.response));
        return true;
    };
    if (isSettled())
        return;
    const auto finish = [this, key, isGet, done, isData = request.isData](LoadResult &&response) {
        if (isGet && response.failure == LoadFailure::None && !mayPass(response) && response.status != 401)
            keep(key, response, isData);
        done(std::move(response));
    };
    Lane &lane = m_loader.laneFor(request.url);
    lane.add({std::move(request), isSettled, finish});
}

void PageRunner::keep(const std::string &key, const LoadResult &response, bool isData)
{
    constexpr size_t mostKeptBytes = size_t(64) << 20;
    // Scripts and styles are taken to last for the crawl, and data for as long as its headers say.
    const WallTime until =
        isData ? freshUntil(response.cache, response.status, response.validators.lastModified, wallNow())
               : WallTime::max();
    if (until <= wallNow())
        return;
    if (m_keptBytes > mostKeptBytes) {
        m_kept.clear();
        m_keptBytes = 0;
    }
    m_keptBytes += sizeof(Kept) + key.size() + response.body.size();
    m_kept[key] = {response, until};
}

} // namespace cw
