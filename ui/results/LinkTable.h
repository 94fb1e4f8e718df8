#pragma once

#include "store/CrawlLinks.h"
#include "widgets/TableView.h"

namespace cw {

/// The links of one page, or those that lead to it.
class LinkTable : public TableView
{
    Q_OBJECT

public:
    enum class Direction { Out, In };

    explicit LinkTable(Direction direction);

    void setLinks(const std::vector<LinkRow> &links);

private:
    const Direction m_direction;
};

} // namespace cw
