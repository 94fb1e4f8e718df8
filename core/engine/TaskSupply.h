#pragma once

#include "engine/Task.h"
#include "store/Crawls.h"
#include "store/Visits.h"

namespace cw {

/// Decides, by the recrawl rule and the cache policy, where a queued URL's answer is to come from.
Task makeTask(Database &database, const Run &run, const CrawlRecord &crawl, const QueuedUrl &queued);

/// Whether the recrawl rule skips a URL whose stored version can serve the crawl.
bool isKnown(const Arrival &arrival, Purpose purpose, int status, WallTime confirmed, const Profile &profile,
             WallTime crawlStart);
/// What to record for such a URL, given the verdict on its stored content.
Verdict asKnown(Verdict verdict);

} // namespace cw
