#include "publish/Tables.h"

#include "base/DateTime.h"
#include "base/Tr.h"
#include "index/retention/Removals.h"
#include "publish/Comparison.h"
#include "publish/TextDiff.h"
#include "store/CrawlLinks.h"
#include "store/Crawls.h"

namespace cw {

namespace {

using Take = std::function<void(const QJsonArray &)>;

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QString toExportedUrl(const QString &link)
{
    return toQString(removeSessionIds(link.toStdString()));
}

QJsonValue statusOrNull(int status)
{
    return status == 0 ? QJsonValue() : status;
}

QJsonArray valuesOf(const UrlRow &row)
{
    const Verdict &verdict = row.verdict;
    return {
        row.url,   nameOf(verdict.outcome()), nameOf(verdict.reason),   orNull(verdict.option()), verdict.message(),
        row.depth, orNull(row.referrer),      statusOrNull(row.status), orNull(row.contentType),  orNull(row.title)};
}

QJsonArray valuesOf(const DocumentRow &row)
{
    QJsonObject fields;
    for (const QString &line : row.terms.split('\n', Qt::SkipEmptyParts))
        fields.insert(line.section('\t', 0, 0), line.section('\t', 1));
    return {row.url,
            row.title,
            row.description,
            row.text,
            orNull(row.language),
            orNull(row.contentType),
            QJsonArray::fromStringList(row.collections.split(',', Qt::SkipEmptyParts)),
            fields,
            row.date ? toIsoSeconds(*row.date) : QJsonValue(),
            toIsoSeconds(row.loaded)};
}

void takePages(Database &database, CrawlId crawl, const Take &take)
{
    views::forEachUrl(database, crawl, [&take](const UrlRow &row) {
        if (!isUnloaded(row.verdict.reason))
            take({row.url, orNull(row.title), nameOf(row.verdict.outcome()), statusOrNull(row.status),
                  orNull(row.contentType), qint64(row.size), row.depth});
    });
}

void takeLinks(Database &database, CrawlId crawl, LinkHealth health, const Take &take)
{
    CrawlLinks(database, crawl).forEach(health, [&take](const LinkRow &link) {
        take({link.from, toExportedUrl(link.to), orNull(link.text), statusOrNull(link.status),
              nameOf(link.verdict.reason), link.verdict.message()});
    });
}

void takeRedirects(Database &database, CrawlId crawl, const Take &take)
{
    const CrawlLinks links(database, crawl);
    visits::forEach(
        database, crawl, [](Reason reason) { return outcomeOf(reason) == Outcome::Redirected; },
        [&](const VisitedUrl &first) {
            RedirectChain chain = links.follow(first.visit);
            std::ranges::transform(chain.urls, chain.urls.begin(), toExportedUrl);
            take({toQString(first.url.href()), chain.urls.back(), chain.urls.size(), statusOrNull(first.visit.status),
                  statusOrNull(chain.last.status), QJsonArray::fromStringList(chain.urls)});
            return true;
        });
}

void takeDuplicates(Database &database, CrawlId crawl, const Take &take)
{
    Statement rows = database.run(
        "WITH page AS (SELECT visit.url, visit.version, min(visit.url) OVER alike AS first, count(*) OVER alike AS "
        "copies "
        "FROM visit CROSS JOIN version ON version.id = visit.version WHERE crawl = ? "
        "AND iif(has_text, text_hash != 0, is_parsed AND purpose = 0) "
        "WINDOW alike AS (PARTITION BY iif(has_text, text_hash, hash))) "
        "SELECT url.text, dense_rank() OVER (ORDER BY copies DESC, first), copies, title, canonical FROM page "
        "CROSS JOIN url ON url.id = page.url CROSS JOIN version ON version.id = page.version WHERE copies > 1 ORDER BY "
        "2, 1",
        crawl);
    while (rows.next())
        take({rows.text(), rows.number<qint64>(), rows.number<qint64>(), orNull(rows.text()),
              orNull(toExportedUrl(rows.text()))});
}

void takeHosts(Database &database, CrawlId crawl, const Take &take)
{
    Statement rows = database.run(
        "SELECT site, sum(done), sum(failed), sum(held), sum(queued) FROM origin WHERE crawl = ? GROUP BY site", crawl);
    while (rows.next())
        take({rows.text(), rows.number<qint64>(), rows.number<qint64>(), rows.number<qint64>(), rows.number<qint64>()});
}

} // namespace

QStringList TableSource::columns() const
{
    switch (table) {
    case Table::Urls:
        return {"url", "outcome", "reason", "option", "message", "depth", "referrer", "status", "contentType", "title"};
    case Table::Pages: return {"url", "title", "outcome", "status", "contentType", "size", "depth"};
    case Table::Links: return {"from", "to", "kind", "nofollow", "text"};
    case Table::Documents:
        return {"url",         "title",       "description", "text", "language",
                "contentType", "collections", "fields",      "date", "loaded"};
    case Table::Broken:
    case Table::Blocked:
    case Table::Unchecked: return {"from", "to", "text", "status", "reason", "message"};
    case Table::Redirects: return {"from", "to", "hops", "status", "finalStatus", "chain"};
    case Table::Duplicates: return {"url", "group", "copies", "title", "canonical"};
    case Table::Orphans: return {"url", "sitemap"};
    case Table::Hosts: return {"host", "done", "failed", "held", "queued"};
    case Table::Removals: return {"url", "message"};
    case Table::Differences: break;
    }
    return QStringList{"url", "change", "cause", "message", "diff"}.first(hasTextDiffs ? 5 : 4);
}

QString TableSource::describeUnchecked(Database &database) const
{
    if (table != Table::Duplicates)
        return {};
    const Result<Profile> profile = crawls::profile(database, crawl);
    return profile && !profile->indexText
               ? Tr::tr(
                     "Texts were not checked, because this crawl has indexText off. Only identical files are listed.")
               : QString();
}

void TableSource::forEachRow(Database &database, const Take &take) const
{
    switch (table) {
    case Table::Urls: return views::forEachUrl(database, crawl, [&take](const UrlRow &row) { take(valuesOf(row)); });
    case Table::Pages: return takePages(database, crawl, take);
    case Table::Links:
        return views::forEachLink(database, crawl, [&take](const QString &from, const Link &link) {
            take({from, toQString(removeSessionIds(link.url)), nameOf(link.kind), link.nofollow,
                  orNull(toQString(link.text))});
        });
    case Table::Documents:
        return views::forEachDocument(database, crawl, [&take](const DocumentRow &row) { take(valuesOf(row)); });
    case Table::Broken: return takeLinks(database, crawl, LinkHealth::Broken, take);
    case Table::Blocked: return takeLinks(database, crawl, LinkHealth::Blocked, take);
    case Table::Unchecked: return takeLinks(database, crawl, LinkHealth::Unchecked, take);
    case Table::Redirects: return takeRedirects(database, crawl, take);
    case Table::Duplicates: return takeDuplicates(database, crawl, take);
    case Table::Orphans:
        return CrawlLinks(database, crawl).forEachOrphan([&take](const QString &url, const QString &sitemap) {
            take({url, sitemap});
        });
    case Table::Hosts: return takeHosts(database, crawl, take);
    case Table::Removals:
        return removals::forEach(database, crawl,
                                 [&take](const QString &url, RemovalCause cause) { take({url, describe(cause)}); });
    case Table::Differences: break;
    }
    compareCrawls(database, olderCrawl, crawl, [&](const PageDifference &difference) {
        QJsonArray row{difference.url, nameOf(difference.change), nameOf(difference.cause), difference.message};
        if (hasTextDiffs)
            row.append(difference.change == PageDifference::Change::Changed
                           ? textDiff(database, difference.older, difference.newer).join('\n')
                           : QJsonValue());
        take(row);
    });
}

QJsonObject toJson(const UrlRow &row)
{
    static const QStringList columns = TableSource{Table::Urls}.columns();
    const QJsonArray values = valuesOf(row);
    QJsonObject object;
    for (qsizetype column = 0; column < columns.size(); ++column)
        object.insert(columns[column], values[column]);
    return object;
}

} // namespace cw
