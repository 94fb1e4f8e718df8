#pragma once

#include "parse/Page.h"

namespace cw {

struct HtmlSource {
    std::string_view utf8;
    const Url &url;
    Charset charset; ///< What the page was decoded from, which is how its links' queries are encoded.
    bool isXml = false;
};

/// Reads a page in one pass, without a tree, as a browser without scripts or style sheets would show it.
Page extractHtml(const HtmlSource &source, const ParseOptions &options);

} // namespace cw
