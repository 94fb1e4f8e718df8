#pragma once

#include "base/Hash.h"
#include "fetch/Browser.h"

namespace cw {

class CrawlLoader;

/// Runs one crawl's pages in the browser, and decides what they may request. Lives on the network thread.
class PageRunner
{
public:
    struct Rendering {
        LoadResult result;
        /// A request to its own site that has failed with a retryable error.
        std::string failedResource;
        /// Set if one of its requests was refused the login.
        std::string refusedUrl;
    };

    explicit PageRunner(CrawlLoader &loader);

    /// `done` is given the page with what the browser made of it as its body.
    void run(const Url &url, LoadResult page, std::function<void(Rendering)> done);
    Browser &browser() { return m_browser; }

private:
    struct Kept {
        LoadResult response;
        WallTime until;
    };

    bool mayRequest(const Url &page, const ScriptRequest &request) const;
    void load(ScriptRequest request, const LoadCompletion &done);
    void keep(const std::string &key, const LoadResult &response, bool isData);

    CrawlLoader &m_loader;
    /// What many pages share.
    StringMap<Kept> m_kept;
    size_t m_keptBytes = 0;
    Browser m_browser;
};

} // namespace cw
