#pragma once

#include "store/Views.h"

#include <QJsonArray>
#include <QJsonObject>

namespace cw {

enum class Table {
    Urls,
    Pages,
    Links,
    Documents,
    Broken,
    Blocked,
    Unchecked,
    Redirects,
    Duplicates,
    Orphans,
    Hosts,
    Removals,
    Differences
};

struct TableSource {
    Table table = Table::Urls;
    /// For documents, None means the whole index.
    CrawlId crawl = CrawlId::None;
    /// For differences.
    CrawlId olderCrawl = CrawlId::None;
    bool hasTextDiffs = false;

    /// Stable, for programs.
    QStringList columns() const;
    /// Streams, with one value per column.
    /// Returns what the rows cannot show, because the crawl has not gathered it. Empty if they show everything.
    QString describeUnchecked(Database &database) const;
    void forEachRow(Database &database, const std::function<void(const QJsonArray &)> &take) const;
};

/// As in an export of URLs.
QJsonObject toJson(const UrlRow &row);

} // namespace cw
