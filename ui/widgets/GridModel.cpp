#include "widgets/GridModel.h"

namespace cw {

void GridModel::setRows(std::vector<Row> grid)
{
    const int total = int(grid.size());
    setWindow(std::move(grid), 0, total);
}

void GridModel::setWindow(std::vector<Row> grid, int first, int total)
{
    if (total > m_total) {
        beginInsertRows({}, m_total, total - 1);
        m_total = total;
        endInsertRows();
    }

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    QHash<QString, int> newRows;
    for (int row = first; const Row &cells : grid)
        newRows.insert(cells.at(size_t(m_keyColumn)).text, row++);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex &old : before) {
        // Nothing is known of a row that is blank now or afterwards, so it keeps its place.
        const bool staysPut = old.row() < total && (keyOf(old.row()).isEmpty() || old.row() < first ||
                                                    old.row() >= first + std::ssize(grid));
        after << index(newRows.value(keyOf(old.row()), staysPut ? old.row() : -1), old.column());
    }
    m_rows = std::move(grid);
    m_first = first;
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);

    if (total < m_total) {
        beginRemoveRows({}, total, m_total - 1);
        m_total = total;
        endRemoveRows();
    }
}

int GridModel::rowOf(const QString &key) const
{
    for (int row = m_first; row < m_first + int(m_rows.size()); ++row) {
        if (keyOf(row) == key)
            return row;
    }
    return -1;
}

TableModel::Cell GridModel::cell(int row, int column) const
{
    const int place = row - m_first;
    return place >= 0 && place < int(m_rows.size()) ? m_rows[size_t(place)].at(size_t(column)) : Cell();
}

} // namespace cw
