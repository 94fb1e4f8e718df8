#pragma once

#include "base/Result.h"
#include "engine/CrawlStatus.h"

namespace cw::cli {

enum class Exit { Done = 0, CouldNotDo = 1, BadUsage = 2, Stopped = 3, NeedsAttention = 4 };

/// Crawled text must not steer a terminal.
QString withoutControls(QString text);

/// Lines for people, without control characters.
void printLine(const QString &line);
void printNotice(const QString &line);
void printBytes(const QByteArray &bytes);

/// Prints the error and returns its exit status.
Exit fail(const Error &error);

/// "12 indexed, 3 rejected, 40 queued"
QString describeCounts(const CrawlStatus &status);
/// Speed, what the crawl waits for, and the time left.
QString describeOutlook(const CrawlStatus &status);
void printCrawl(const CrawlStatus &status, bool asJson, bool withDetails = false);

} // namespace cw::cli
