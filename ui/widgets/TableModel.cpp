#include "widgets/TableModel.h"

#include "widgets/Theme.h"

#include <QGuiApplication>
#include <QLocale>
#include <QPalette>

namespace cw {

TableModel::Cell TableModel::Cell::number(int64_t count, std::optional<Outcome> toneIfAny)
{
    return {QLocale().toString(qint64(count)), count == 0 ? std::optional(Outcome::Rejected) : toneIfAny};
}

QVariant TableModel::alignmentOf(int column) const
{
    return int(Qt::AlignVCenter | (m_columns.at(size_t(column)).isNumber ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return cell(index.row(), index.column()).text;
    case Qt::ToolTipRole: return plainTooltip(cell(index.row(), index.column()).text);
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case Qt::ForegroundRole:
        if (const auto tone = cell(index.row(), index.column()).tone)
            return colourOf(*tone, QGuiApplication::palette());
        return {};
    default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (const Column &column = m_columns[size_t(section)]; role == Qt::DisplayRole)
        return column.isNumber ? column.title + gapAfterNumbers : column.title;
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace cw
