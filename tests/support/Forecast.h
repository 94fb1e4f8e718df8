#pragma once

#include "planning/Previewer.h"
#include "support/TestCrawler.h"

namespace cw::test {

/// The preview of a profile over the crawler's workspace.
Preview previewOf(const TestCrawler &crawler, const Profile &profile);

/// The first few URLs whose outcome or depth differs between the preview and the crawler's newest crawl.
QString mismatches(const Prediction &prediction, const TestCrawler &crawler);

} // namespace cw::test
