#pragma once

#include <cstdint>

namespace cw {

enum class UrlId : int64_t { None };
enum class VersionId : int64_t { None };
enum class CrawlId : int64_t { None };
/// The crawls of one profile.
enum class SeriesId : int64_t { None };
/// Counts from 1 within a crawl.
enum class OriginId : int64_t { None };

} // namespace cw
