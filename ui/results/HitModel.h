#pragma once

#include "store/Search.h"
#include "widgets/TableModel.h"

namespace cw {

class HitModel : public TableModel
{
public:
    explicit HitModel(QObject *parent) : TableModel({Column()}, parent) {}

    void setHits(std::vector<SearchHit> hits)
    {
        beginResetModel();
        m_hits = std::move(hits);
        endResetModel();
    }

    const SearchHit &hit(int row) const { return m_hits.at(size_t(row)); }

private:
    int rows() const override { return int(m_hits.size()); }
    Cell cell(int row, int /*column*/) const override { return {hit(row).url}; }

    std::vector<SearchHit> m_hits;
};

} // namespace cw
