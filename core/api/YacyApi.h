#pragma once

#include "api/Backend.h"

namespace cw {

/// /Crawler_p.html: starts, pauses and terminates crawls, and sets their speed.
ApiAnswer answerCrawler(const ApiCall &call, Backend &backend);

/// /api/status_p.xml
ApiAnswer answerYacyStatus(Backend &backend);

} // namespace cw
