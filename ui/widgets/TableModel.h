#pragma once

#include "widgets/ShareBar.h"

#include <QAbstractTableModel>

#include <optional>

namespace cw {

/// The part that read-only tables share: headers, alignment, colours and tooltips that stay text.
class TableModel : public QAbstractTableModel
{
public:
    /// Keeps a column of numbers apart from the text in the next.
    static constexpr QChar gapAfterNumbers = u'\u2002';

    struct Column {
        QString title;
        bool isNumber = false;
    };

    struct Cell {
        QString text;
        std::optional<Outcome> tone;
        /// If there are any, they are drawn, and the text is for tooltips and screen readers.
        Shares shares;

        static Cell number(int64_t count, std::optional<Outcome> toneIfAny = {});
    };

    int rowCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : rows(); }
    int columnCount(const QModelIndex &parent = {}) const final { return parent.isValid() ? 0 : int(m_columns.size()); }
    QVariant data(const QModelIndex &index, int role) const final;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;
    virtual Cell cell(int row, int column) const = 0;

protected:
    TableModel(std::vector<Column> columns, QObject *parent)
        : QAbstractTableModel(parent), m_columns(std::move(columns))
    {
    }

    virtual int rows() const = 0;

private:
    QVariant alignmentOf(int column) const;

    const std::vector<Column> m_columns;
};

} // namespace cw
