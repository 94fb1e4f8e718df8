#pragma once

#include "base/Clock.h"
#include "parse/LinkList.h"
#include "policy/Arrival.h"
#include "policy/Verdict.h"
#include "store/Database.h"
#include "store/Ids.h"

#include <QStringList>

#include <functional>

namespace cw {

struct UrlRow {
    int64_t sequence;
    QString url;
    Verdict verdict;
    int depth;
    QString referrer;
    int status;
    QString contentType;
    QString title;
    WallTime time;
    Milliseconds elapsed; ///< Of its request.
    int64_t size;
};

struct DocumentRow {
    QString url;
    QString title;
    QString description;
    QString text;
    QString language;
    QString contentType;
    QString terms; ///< As in Page.
    std::optional<WallTime> date;
    QString collections; ///< Separated by commas.
    WallTime loaded;
};

enum class PageOrder { Url, Title, Outcome, HttpStatus, Type, Size, Depth };

/// Readings of the workspace for people and exports. The forEach functions stream, so they need little memory.
namespace views {

void forEachUrl(Database &database, CrawlId crawl, const std::function<void(const UrlRow &)> &take);
void forEachLink(Database &database, CrawlId crawl, const std::function<void(const QString &from, const Link &)> &take);
/// The pages that this crawl indexed, as it saw them; with CrawlId::None, the whole index as it is now.
void forEachDocument(Database &database, CrawlId crawl, const std::function<void(const DocumentRow &)> &take);

/// Empty if the crawl does not know the URL.
UrlRow urlRow(Database &database, CrawlId crawl, UrlId url);
/// The URLs that were requested or known, in this order. With a text, those that have it in their URL or title.
std::vector<UrlId> pages(Database &database, CrawlId crawl, const QString &text, PageOrder order);
QString titleOf(Database &database, VersionId version);
/// The row that has this place in the log, unless it has been queued again since.
std::optional<UrlRow> logRow(Database &database, CrawlId crawl, int64_t sequence);
std::vector<UrlRow> logAfter(Database &database, CrawlId crawl, int64_t sequence, int limit);
/// The head of a site's queue, or of those URLs in it that contain the text.
std::vector<UrlRow> nextInQueue(Database &database, CrawlId crawl, const QString &site, const QString &text, int limit);
/// The start points that have this reason, up to the limit.
std::vector<UrlRow> startPoints(Database &database, CrawlId crawl, Role role, Reason reason, int limit);

int64_t countDocuments(Database &database);
/// Whether any document is in it, or was when it was removed.
bool hasHadCollection(Database &database, const QString &name);

/// The first URLs of a crawl.
QStringList someUrls(Database &database, const QString &handle, int limit);

} // namespace views

} // namespace cw
