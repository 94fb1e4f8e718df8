#pragma once

#include "fetch/Load.h"
#include "url/Url.h"

namespace cw {

/// What a page in the browser asks for.
struct ScriptRequest {
    Url url;
    ScriptParts parts;
    /// From fetch() or XMLHttpRequest, as against a script or a style sheet.
    bool isData = false;
    /// Expires when the page no longer waits for it.
    std::weak_ptr<void> interest;
};

/// A page that has been loaded, and is to be run.
struct RenderJob {
    Url url;
    std::string mediaType;
    std::string utf8;
    Seconds timeout{0};
    size_t maxBodyBytes = 0;
    /// Does the page's requests.
    std::function<void(ScriptRequest, LoadCompletion)> load;
    /// Is given the document as its scripts have left it, or a failure.
    LoadCompletion done;
};

} // namespace cw
