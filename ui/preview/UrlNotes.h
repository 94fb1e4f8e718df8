#pragma once

#include "plan/PlanModel.h"
#include "planning/Summary.h"
#include "widgets/GridModel.h"
#include "widgets/TableView.h"

namespace cw {

/// URLs of a preview. Each can be asked about, pinned, or rid of a parameter.
class UrlNotes : public TableView
{
    Q_OBJECT

public:
    explicit UrlNotes(PlanModel &model);

    void setNotes(const std::vector<UrlNote> &notes);

signals:
    void whyRequested(const QString &url);

private:
    UrlNotes(PlanModel &model, GridModel *rows);

    void contextMenuEvent(QContextMenuEvent *event) override;

    PlanModel &m_model;
    GridModel *m_rows;
};

} // namespace cw
