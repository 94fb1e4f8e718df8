#pragma once

#include "planning/Previewer.h"

#include <QAbstractItemModel>

namespace cw {

/// A map's hosts and folders, with what a preview makes of each. While the map stays, only the counts change.
class FolderModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    static constexpr Fate columns[] = {Fate::Indexed, Fate::Followed, Fate::Rejected, Fate::Unknown};

    using QAbstractItemModel::QAbstractItemModel;

    /// Null empties it.
    void setPreview(std::shared_ptr<const Preview> preview);
    static uint32_t folderAt(const QModelIndex &index) { return uint32_t(index.internalId()); }
    QModelIndex indexOf(uint32_t place) const;

    QModelIndex index(int row, int column, const QModelIndex &parent) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent) const override;
    int columnCount(const QModelIndex & /*parent*/) const override { return int(std::size(columns)) + 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const FolderTree::Folder &folder(uint32_t place) const
    {
        return m_preview->prediction->map->tree.folders().at(place);
    }

    std::shared_ptr<const Preview> m_preview;
};

Outcome toneOf(Fate fate);

} // namespace cw
