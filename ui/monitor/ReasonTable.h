#pragma once

#include "store/Workspace.h"
#include "widgets/BackgroundRead.h"
#include "widgets/GridModel.h"
#include "widgets/TableView.h"

namespace cw {

/// A crawl's URLs grouped by reason, rejections first.
class ReasonTable : public TableView
{
    Q_OBJECT

public:
    explicit ReasonTable(const Workspace &workspace);

    void refresh(const QString &handle);

signals:
    void chosen(cw::Reason reason);

private:
    ReasonTable(const Workspace &workspace, GridModel *rows);

    void showTally(const Tally &tally);

    GridModel *m_rows;
    std::vector<Reason> m_reasons;
    BackgroundRead<Tally> m_read;
};

} // namespace cw
