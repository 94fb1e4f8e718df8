#pragma once

#include "engine/Request.h"

namespace cw {

/// Without the details.
CrawlStatus statusOf(Database &database, const CrawlRecord &crawl);

/// Of a crawl that no process has open, which is therefore not running, whatever its row says.
CrawlStatus storedStatus(Database &database, CrawlRecord crawl, const std::optional<HostQuery> &query);

/// The crawl with this handle, or with none all crawls.
Result<std::vector<CrawlRecord>> crawlsNamed(Database &database, const QString &handle);

/// How many of a crawl's changes its status lists.
inline constexpr int mostChangesListed = 200;

} // namespace cw
