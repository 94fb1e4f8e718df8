#include "results/ResultTable.h"

#include <QHeaderView>
#include <QScrollBar>

namespace cw {

ResultTable::ResultTable(std::vector<TableModel::Column> columns, int keyColumn, QString whenEmpty)
    : TableView(new GridModel(std::move(columns), nullptr, keyColumn)), m_whenEmpty(std::move(whenEmpty))
{
    model()->setParent(this);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Copy")), &QAction::triggered, this, &ResultTable::copy);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorShown(true);
    // A click on a header would otherwise select the whole table.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this] {
        if (!m_source.handle.isEmpty())
            read();
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ResultTable::noteCurrentUrl);
}

int ResultTable::sortColumn() const
{
    return horizontalHeader()->sortIndicatorSection();
}

bool ResultTable::descends() const
{
    return horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder;
}

void ResultTable::load(const Source &source)
{
    if (std::exchange(m_source, source) != source) {
        grid().setRows({});
        m_summary.clear();
        setEmptyText(tr("Reading..."));
    }
    read();
}

void ResultTable::finishLoading(const QString &summary, const QString &emptyTextOverride)
{
    m_summary = summary;
    setEmptyText(!emptyTextOverride.isEmpty() ? emptyTextOverride
                 : m_source.handle.isEmpty()  ? QString()
                 : m_source.filter.isEmpty()  ? m_whenEmpty
                                              : tr("No row has this text."));
    if (!currentIndex().isValid() && verticalScrollBar()->value() == 0)
        setCurrentIndex(model()->index(0, 0));
    noteCurrentUrl();
    emit loaded();
}

void ResultTable::noteCurrentUrl()
{
    // A row that has been scrolled out of memory is still the one that is shown.
    const QString url = grid().cell(currentIndex().row(), 0).text;
    if ((!url.isEmpty() || model()->rowCount() == 0) && std::exchange(m_currentUrl, url) != url)
        emit currentUrlChanged();
}

} // namespace cw
