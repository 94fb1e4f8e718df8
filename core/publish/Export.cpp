#include "publish/Export.h"

#include "base/JsonLine.h"
#include "base/Language.h"
#include "base/Tr.h"
#include "profile/Entries.h"
#include "publish/SitemapWriter.h"
#include "publish/Warc.h"
#include "publish/YacyDocument.h"
#include "store/Crawls.h"
#include "store/Visits.h"

#include <QFileInfo>

namespace cw {

namespace {

constexpr ExportKind kinds[] = {
    {"pages", QT_TRANSLATE_NOOP("Crawlwright", "Pages"), Table::Pages},
    {"urls", QT_TRANSLATE_NOOP("Crawlwright", "All URLs with their outcomes"), Table::Urls},
    {"documents", QT_TRANSLATE_NOOP("Crawlwright", "Documents with their text"), Table::Documents},
    {"links", QT_TRANSLATE_NOOP("Crawlwright", "All links"), Table::Links},
    {"broken", QT_TRANSLATE_NOOP("Crawlwright", "Broken links"), Table::Broken},
    {"blocked", QT_TRANSLATE_NOOP("Crawlwright", "Blocked links"), Table::Blocked},
    {"unchecked", QT_TRANSLATE_NOOP("Crawlwright", "Links not checked"), Table::Unchecked},
    {"redirects", QT_TRANSLATE_NOOP("Crawlwright", "Redirect chains"), Table::Redirects},
    {"duplicates", QT_TRANSLATE_NOOP("Crawlwright", "Duplicate content"), Table::Duplicates},
    {"orphans", QT_TRANSLATE_NOOP("Crawlwright", "Only in sitemaps"), Table::Orphans},
    {"hosts", QT_TRANSLATE_NOOP("Crawlwright", "Hosts"), Table::Hosts},
    {"removals", QT_TRANSLATE_NOOP("Crawlwright", "Removals that wait for approval"), Table::Removals},
    {"warc", QT_TRANSLATE_NOOP("Crawlwright", "Web archive (WARC)"), Table::Pages, ExportFormat::Warc},
    {"sitemap", QT_TRANSLATE_NOOP("Crawlwright", "XML sitemap"), Table::Pages, ExportFormat::Sitemap},
};

Error nothingToExport(const Workspace &workspace)
{
    return {Tr::tr("The workspace %1 has no crawl yet.").arg(workspace.folder())};
}

CrawlId crawlNamed(Database &database, const QString &handle)
{
    const CrawlId crawl = crawls::idOf(database, handle);
    if (crawl == CrawlId::None)
        throw OutputError(crawls::noSuchCrawl(handle));
    return crawl;
}

CrawlId chooseCrawl(Database &database, const Workspace &workspace, const ExportPlan &plan)
{
    if (!plan.handle.isEmpty() || plan.table == Table::Differences)
        return crawlNamed(database, plan.handle);
    if (plan.table == Table::Documents)
        return CrawlId::None;
    const std::vector<CrawlRecord> all = crawls::all(database);
    if (all.empty())
        throw OutputError(nothingToExport(workspace));
    return all.front().id;
}

void forEachEntry(Database &database, CrawlId crawl,
                  const std::function<void(const Url &, const DocumentEntry &)> &take)
{
    Statement rows =
        crawl == CrawlId::None
            ? database.run("SELECT text, version, collections, depth, loaded, other_terms FROM document CROSS JOIN url "
                           "ON url.id = "
                           "document.url WHERE version != 0")
            : database.run(
                  "SELECT text, version, detail, depth, time, '' FROM visit CROSS JOIN url ON url.id = visit.url "
                  "WHERE crawl = ? AND (outcome = ? OR reason = ?) AND version != 0 ORDER BY visit.url",
                  crawl, Outcome::Indexed, Reason::Known);
    while (rows.next()) {
        const Url url = urls::parseStored(rows.bytes());
        take(url, {rows.number<VersionId>(), rows.bytes(), rows.number<int>(), rows.time(), rows.bytes()});
    }
}

void writeYacy(Output &output, Database &database, CrawlId crawl)
{
    forEachEntry(database, crawl, [&](const Url &url, const DocumentEntry &entry) {
        QJsonObject fields = toYacyFields(database, url, entry);
        fields.insert("url_s", toQString(url.href()));
        output.write("{\"index\":{}}\n" + toLine(fields));
    });
}

QString writeSitemap(Output &output, Database &database, CrawlId crawl, const ExportPlan &plan)
{
    SitemapWriter sitemap(output, plan.base);
    const std::string site = siteOfTypedHost(plan.host.trimmed().toStdString());
    std::string firstOrigin;
    bool hasOtherOrigins = false;
    int64_t leftOut = 0;
    forEachEntry(database, crawl, [&](const Url &url, const DocumentEntry &entry) {
        if (!plan.host.isEmpty() && url.site() != site)
            return;
        Statement date = database.run("SELECT last_modified FROM version WHERE id = ?", entry.version);
        if (!sitemap.add(url, date.next() ? date.optionalTime() : std::nullopt))
            ++leftOut;
        else if (firstOrigin.empty())
            firstOrigin = url.origin();
        else
            hasOtherOrigins |= url.origin() != firstOrigin;
    });
    if (firstOrigin.empty())
        throw OutputError({plan.host.isEmpty()
                               ? Tr::tr("The crawl has indexed no web page.")
                               : Tr::tr("The crawl has indexed no page of the host \"%1\".").arg(plan.host)});
    sitemap.finish();
    QStringList notes;
    if (leftOut > 0)
        notes << Tr::tr("Left out because they are too long or not of the web: %1.").arg(leftOut);
    if (hasOtherOrigins)
        notes << Tr::tr("The sitemap lists several sites, and search engines expect one.");
    return notes.join(' ');
}

QString write(Output &output, Database &database, CrawlId crawl, const ExportPlan &plan)
{
    if (plan.format == ExportFormat::Sitemap)
        return writeSitemap(output, database, crawl, plan);
    if (plan.format == ExportFormat::Warc) {
        const int64_t leftOut = writeWarc(output, database, crawl);
        return leftOut == 0 ? QString() : Tr::tr("Left out because no copy of them was kept: %1.").arg(leftOut);
    }
    if (plan.format == ExportFormat::Yacy) {
        writeYacy(output, database, crawl);
        return {};
    }
    const TableSource source{plan.table, crawl,
                             plan.table == Table::Differences ? crawlNamed(database, plan.olderHandle) : CrawlId::None,
                             plan.hasTextDiffs};
    QString note = source.describeUnchecked(database);
    // Programs read these files too.
    const LanguageScope english(QLocale::English);
    TableWriter table(output, plan.format == ExportFormat::Csv ? TableFormat::Csv : TableFormat::JsonLines,
                      source.columns());
    source.forEachRow(database, [&table](const QJsonArray &row) { table.write(row); });
    return note;
}

} // namespace

std::span<const ExportKind> allExportKinds()
{
    return kinds;
}

Result<QString> exportTo(Output &output, const Workspace &workspace, const ExportPlan &plan,
                         const std::stop_token &stopToken)
{
    for (const char *suffix : {"", "-wal", "-shm"}) {
        if (const QFileInfo own(workspace.databaseFile() + suffix); own.exists() && own == QFileInfo(output.path()))
            return Error::badInput(Tr::tr("%1 is the workspace's own database.").arg(output.path()));
    }
    try {
        std::optional<QString> note;
        const Status read = workspace.read(
            [&](Database &open) { note = write(output, open, chooseCrawl(open, workspace, plan), plan); }, stopToken);
        if (!read || !note)
            return read ? nothingToExport(workspace) : read.error();
        output.commit();
        return *note;
    } catch (const OutputError &failure) {
        return failure.error;
    }
}

Status exportHits(Output &output, TableFormat format, const std::vector<SearchHit> &hits)
{
    try {
        TableWriter table(output, format, {"url", "title", "snippet"});
        for (const SearchHit &hit : hits)
            table.write({hit.url, hit.title, hit.snippet.text});
        output.commit();
        return {};
    } catch (const OutputError &failure) {
        return failure.error;
    }
}

} // namespace cw
