#include "results/ReportTable.h"

#include "base/Tr.h"
#include "store/Crawls.h"

#include <QHeaderView>

namespace cw {

namespace {

constexpr size_t mostRows = 20'000;

struct Field {
    const char *name;
    QString title;
    int width;
    bool isNumber = false;
};

std::vector<Field> fieldsOf(Table table)
{
    const Field url{"url", Tr::tr("URL"), 60};
    switch (table) {
    case Table::Redirects:
        return {{"from", Tr::tr("From"), 58},
                {"status", Tr::tr("Status"), 10},
                {"hops", Tr::tr("Hops"), 9, true},
                {"to", Tr::tr("Final URL"), 58},
                {"finalStatus", Tr::tr("Its status"), 8}};
    case Table::Duplicates:
        return {url,
                {"group", Tr::tr("Group"), 9, true},
                {"copies", Tr::tr("Copies"), 9, true},
                {"title", Tr::tr("Title"), 20}};
    case Table::Orphans: return {url, {"sitemap", Tr::tr("Sitemap"), 20}};
    case Table::Removals: return {url, {"message", Tr::tr("Why"), 20}};
    case Table::Differences:
        return {{"url", url.title, 60},
                {"change", Tr::tr("Change"), 11},
                {"cause", Tr::tr("Cause"), 14},
                {"message", Tr::tr("Why"), 20}};
    default:
        return {{"from", Tr::tr("Page"), 42},
                {"text", Tr::tr("Link text"), 24},
                {"to", Tr::tr("Target"), 42},
                {"status", Tr::tr("Status"), 10},
                {"message", Tr::tr("Why"), 20}};
    }
}

QString meaningOfNoRows(Table table)
{
    switch (table) {
    case Table::Broken: return Tr::tr("No link that was checked is broken.");
    case Table::Blocked: return Tr::tr("No link was barred by robots.txt or refused by its server.");
    case Table::Unchecked: return Tr::tr("Every link was checked.");
    case Table::Redirects: return Tr::tr("No URL redirects.");
    case Table::Duplicates: return Tr::tr("No two pages have the same text.");
    case Table::Orphans:
        return Tr::tr("No URL is listed only in a sitemap. A crawl reads sitemaps if useSitemaps is on.");
    case Table::Removals: return Tr::tr("No removal waits.");
    default: return Tr::tr("The two crawls have found the same pages with the same content.");
    }
}

/// The last one is hidden, and tells the rows apart.
std::vector<TableModel::Column> columnsOf(Table table)
{
    std::vector<TableModel::Column> columns;
    for (const Field &field : fieldsOf(table))
        columns.push_back({field.title, field.isNumber});
    columns.emplace_back();
    return columns;
}

TableModel::Cell cellOf(std::string_view name, const QString &text)
{
    if (name == "change")
        return text == "added"     ? TableModel::Cell{Tr::tr("Added"), Outcome::Indexed}
               : text == "removed" ? TableModel::Cell{Tr::tr("Removed"), Outcome::Failed}
                                   : TableModel::Cell{Tr::tr("Changed"), Outcome::Held};
    if (name == "cause")
        return {text == "site"      ? Tr::tr("The site")
                : text == "profile" ? Tr::tr("The profile")
                : text == "both"    ? Tr::tr("Both")
                                    : Tr::tr("Incomplete")};
    return {text};
}

void sortRows(std::vector<GridModel::Row> &rows, size_t column, bool isNumber, bool descends)
{
    std::ranges::stable_sort(rows, [&](const GridModel::Row &left, const GridModel::Row &right) {
        const QString &first = (descends ? right : left).at(column).text;
        const QString &second = (descends ? left : right).at(column).text;
        return isNumber ? first.toLongLong() < second.toLongLong() : first.compare(second, Qt::CaseInsensitive) < 0;
    });
}

} // namespace

ReportTable::ReportTable(const Workspace &workspace, Table table)
    : ResultTable(columnsOf(table), int(fieldsOf(table).size()), meaningOfNoRows(table)), m_table(table),
      m_read(workspace, [this](Result<Report> report) {
          const size_t count = report ? report->rows.size() : 0;
          grid().setRows(report ? std::move(report->rows) : std::vector<GridModel::Row>());
          finishLoading((report && report->isCut ? tr("The first %L1 rows. Export writes them all.") : tr("Rows: %L1"))
                            .arg(count),
                        report ? report->uncheckedNote : report.error().message);
      })
{
    int column = 0;
    for (const Field &field : fieldsOf(table))
        setColumnWidth(column++, field.width * fontMetrics().averageCharWidth());
    hideColumn(column);
}

void ReportTable::read()
{
    m_read.read([table = m_table, from = source(), sorted = sortColumn(),
                 isReversed = descends()](Database &database, const std::stop_token &stopToken) {
        const TableSource rows{table, crawls::idOf(database, from.handle), crawls::idOf(database, from.olderHandle)};
        const std::vector<Field> fields = fieldsOf(table);
        const QStringList names = rows.columns();
        Report report{.uncheckedNote = rows.describeUnchecked(database)};
        const auto take = [&](const QJsonArray &values) {
            GridModel::Row row;
            QString whole;
            for (const Field &field : fields) {
                row.push_back(cellOf(field.name, values[names.indexOf(field.name)].toVariant().toString()));
                whole += row.back().text + '\n';
            }
            row.push_back({whole});
            if (!whole.contains(from.filter, Qt::CaseInsensitive))
                return;
            report.isCut = report.rows.size() == mostRows;
            if (!report.isCut)
                report.rows.push_back(std::move(row));
        };
        database.cancelWhen([&] { return report.isCut || stopToken.stop_requested(); });
        try {
            rows.forEachRow(database, take);
        } catch (const StoreError &) {
            if (!report.isCut)
                throw;
        }
        database.cancelWhen({});
        if (size_t(sorted) < fields.size())
            sortRows(report.rows, size_t(sorted), fields[size_t(sorted)].isNumber, isReversed);
        return report;
    });
}

} // namespace cw
