#include "preview/FolderModel.h"

#include "base/Tr.h"
#include "url/Percent.h"
#include "widgets/Theme.h"

#include <QGuiApplication>
#include <QLocale>
#include <QPalette>

namespace cw {

Outcome toneOf(Fate fate)
{
    constexpr Outcome tones[] = {Outcome::Indexed,  Outcome::Loaded, Outcome::Queued,
                                 Outcome::Rejected, Outcome::Failed, Outcome::Held};
    return tones[size_t(fate)];
}

void FolderModel::setPreview(std::shared_ptr<const Preview> preview)
{
    // Any folder's counts may have changed, which no single dataChanged() can say.
    if (m_preview && preview && m_preview->prediction->map == preview->prediction->map) {
        emit layoutAboutToBeChanged();
        m_preview = std::move(preview);
        emit layoutChanged();
        return;
    }
    beginResetModel();
    m_preview = std::move(preview);
    endResetModel();
}

QModelIndex FolderModel::indexOf(uint32_t place) const
{
    return place == 0 ? QModelIndex() : createIndex(int(folder(place).row), 0, quintptr(place));
}

QModelIndex FolderModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, quintptr(folder(folderAt(parent)).children[size_t(row)]))
               : QModelIndex();
}

QModelIndex FolderModel::parent(const QModelIndex &index) const
{
    return index.isValid() ? indexOf(folder(folderAt(index)).parent) : QModelIndex();
}

int FolderModel::rowCount(const QModelIndex &parent) const
{
    return !m_preview || parent.column() > 0 ? 0 : int(folder(folderAt(parent)).children.size());
}

QVariant FolderModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const FolderTree::Folder &shown = folder(folderAt(index));
    const FateCounts &counts = m_preview->summary.folders[folderAt(index)];
    if (index.column() == 0) {
        const bool isLoaded =
            counts[size_t(Fate::Indexed)] + counts[size_t(Fate::Followed)] + counts[size_t(Fate::Unknown)] > 0;
        if (role == Qt::ForegroundRole && !isLoaded)
            return mutedText(QGuiApplication::palette());
        if (role == Qt::ToolTipRole)
            return plainTooltip(toQString(shown.area));
        return role == Qt::DisplayRole ? toQString(percent::decoded(shown.name())) : QVariant();
    }
    const Fate fate = columns[index.column() - 1];
    const int64_t count = counts.at(size_t(fate));
    switch (role) {
    case Qt::DisplayRole: return count == 0 ? QString() : QLocale().toString(qint64(count));
    case Qt::ForegroundRole: return colourOf(toneOf(fate), QGuiApplication::palette());
    case Qt::TextAlignmentRole: return int(Qt::AlignRight | Qt::AlignVCenter);
    default: return {};
    }
}

QVariant FolderModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount({}) ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    if (section == 0)
        return tr("Folder");
    return role == Qt::DisplayRole && columns[section - 1] == Fate::Followed ? tr("Followed")
                                                                             : labelOf(columns[section - 1]);
}

} // namespace cw
