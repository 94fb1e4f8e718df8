#include "results/PageTable.h"

#include "store/Crawls.h"
#include "widgets/Question.h"

#include <numeric>

namespace cw {

namespace {

constexpr int pagePrefetchRows = 300;
constexpr size_t mostCopied = 20'000;

GridModel::Row cellsOf(const UrlRow &page)
{
    const Outcome outcome = page.verdict.outcome();
    return {{page.url},
            {page.title},
            {labelOf(outcome), outcome},
            {page.status == 0 ? QString() : QString::number(page.status)},
            {page.contentType},
            {page.size == 0 ? QString() : QLocale().formattedDataSize(page.size, 1)},
            {QString::number(page.depth)}};
}

} // namespace

PageTable::PageTable(const Workspace &workspace)
    // In the order of PageOrder.
    : ResultTable({{tr("URL")},
                   {tr("Title")},
                   {tr("Outcome")},
                   {tr("Status")},
                   {tr("Type")},
                   {tr("Size"), true},
                   {tr("Depth"), true}},
                  0, tr("The crawl has not loaded a page yet.")),
      m_listRead(workspace,
                 [this](Result<std::vector<UrlId>> ids) {
                     m_ids = ids ? std::move(*ids) : std::vector<UrlId>();
                     m_listError = getErrorMessage(ids);
                     readWindow();
                 }),
      m_windowRead(workspace, [this](const Result<Window> &window) { showWindow(window); }),
      m_copyRead(workspace, [](const Result<Window> &window) {
          QList<QStringList> texts;
          for (const UrlRow &page : window ? window->rows : std::vector<UrlRow>())
              std::ranges::transform(cellsOf(page), std::back_inserter(texts.emplace_back()), &TableModel::Cell::text);
          copyToClipboard(texts);
      })
{
    setNames("pages", tr("Pages"));
    setColumnWidths({56, 42, 13, 10, 18, 14, 9});
    connect(this, &TableView::visibleRowsChanged, this, [this] {
        const Rows visible = visibleRows();
        if (visible.first < m_window.first ||
            std::min(visible.first + visible.count, int(m_ids.size())) > m_window.first + m_window.count)
            readWindow();
    });
}

void PageTable::read()
{
    m_windowRead.cancel();
    m_listRead.read([from = source(), order = PageOrder(std::max(sortColumn(), 0)),
                     isReversed = descends()](Database &database, const std::stop_token &) {
        std::vector<UrlId> ids = views::pages(database, crawls::idOf(database, from.handle), from.filter, order);
        if (isReversed)
            std::ranges::reverse(ids);
        return ids;
    });
}

std::function<PageTable::Window(Database &, const std::stop_token &)>
PageTable::readerOf(const std::vector<int> &rows) const
{
    std::vector<UrlId> ids;
    for (const int row : rows) {
        if (size_t(row) < m_ids.size())
            ids.push_back(m_ids[size_t(row)]);
    }
    return [handle = source().handle, ids, first = ids.empty() ? 0 : rows.front()](Database &database,
                                                                                   const std::stop_token &) {
        const CrawlId crawl = crawls::idOf(database, handle);
        Window window{first};
        for (const UrlId url : ids)
            window.rows.push_back(views::urlRow(database, crawl, url));
        return window;
    };
}

void PageTable::readWindow()
{
    const Rows visible = visibleRows();
    m_window = {std::max(std::min(visible.first, int(m_ids.size())) - pagePrefetchRows, 0),
                visible.count + 2 * pagePrefetchRows};
    std::vector<int> rows(size_t(m_window.count));
    std::iota(rows.begin(), rows.end(), m_window.first);
    m_windowRead.read(readerOf(rows));
}

void PageTable::showWindow(const Result<Window> &window)
{
    std::vector<GridModel::Row> rows;
    if (window)
        std::ranges::transform(window->rows, std::back_inserter(rows), cellsOf);
    grid().setWindow(std::move(rows), window ? window->first : 0, int(m_ids.size()));
    if (const auto error = std::exchange(m_listError, std::nullopt))
        finishLoading(tr("Pages: %L1").arg(m_ids.size()), *error);
    noteCurrentUrl();
}

void PageTable::copy()
{
    if (const std::vector<int> rows = selectedRows(mostCopied + 1); rows.size() > mostCopied)
        tell(this, tr("Select at most %L1 rows. Export writes them all.").arg(mostCopied));
    else if (!rows.empty())
        m_copyRead.read(readerOf(rows));
}

} // namespace cw
