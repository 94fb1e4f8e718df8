#include "results/LinkTable.h"

#include "base/Tr.h"
#include "widgets/GridModel.h"

#include <QHeaderView>

namespace cw {

namespace {

QString labelOf(LinkKind kind)
{
    return std::array{Tr::tr("Link"),      Tr::tr("Frame"),   Tr::tr("Media"),    Tr::tr("Resource"),
                      Tr::tr("Canonical"), Tr::tr("Refresh"), Tr::tr("Redirect"), Tr::tr("Sitemap")}
        .at(size_t(kind));
}

} // namespace

LinkTable::LinkTable(Direction direction)
    : TableView(new GridModel({{direction == Direction::Out ? tr("To") : tr("From")},
                               {tr("Text")},
                               {direction == Direction::Out ? tr("Outcome") : tr("Kind")}},
                              nullptr)),
      m_direction(direction)
{
    model()->setParent(this);
    setNames(direction == Direction::Out ? "linksOut" : "linksIn",
             direction == Direction::Out ? tr("Links out") : tr("Links in"));
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidths({0, 28, 17});
}

void LinkTable::setLinks(const std::vector<LinkRow> &links)
{
    std::vector<GridModel::Row> rows;
    for (const LinkRow &link : links) {
        const Outcome outcome = link.verdict.outcome();
        if (m_direction == Direction::In)
            rows.push_back({{link.from}, {link.text}, {labelOf(link.kind)}});
        else
            rows.push_back(
                {{link.to},
                 {link.text},
                 {link.status == 0 ? labelOf(outcome) : QString("%1 (%2)").arg(labelOf(outcome)).arg(link.status),
                  outcome}});
    }
    static_cast<GridModel *>(model())->setRows(std::move(rows));
}

} // namespace cw
