#pragma once

#include "widgets/TableModel.h"

namespace cw {

/// A table whose cells are given together: all of them, or a window of a larger table.
class GridModel : public TableModel
{
public:
    using Row = std::vector<Cell>;

    /// The text in `keyColumn` tells the rows apart.
    GridModel(std::vector<Column> columns, QObject *parent, int keyColumn = 0)
        : TableModel(std::move(columns), parent), m_keyColumn(keyColumn)
    {
    }

    /// Rows that stay keep their selection wherever they move, and the view keeps its scroll position.
    void setRows(std::vector<Row> grid);
    /// Likewise. The rows before `first` and after the window are blank.
    void setWindow(std::vector<Row> grid, int first, int total);

    /// Empty for a blank row.
    QString keyOf(int row) const { return cell(row, m_keyColumn).text; }
    /// -1 if it is not at hand.
    int rowOf(const QString &key) const;
    Cell cell(int row, int column) const override;

private:
    int rows() const override { return m_total; }

    const int m_keyColumn;
    std::vector<Row> m_rows;
    int m_first = 0;
    int m_total = 0;
};

} // namespace cw
