#pragma once

#include "publish/Tables.h"
#include "results/ResultTable.h"
#include "widgets/BackgroundRead.h"

namespace cw {

/// One of the tables that can be exported, up to a number of rows that a person can use.
class ReportTable : public ResultTable
{
    Q_OBJECT

public:
    ReportTable(const Workspace &workspace, Table table);

private:
    struct Report {
        std::vector<GridModel::Row> rows;
        bool isCut = false;
        QString uncheckedNote;
    };

    void read() override;

    const Table m_table;
    BackgroundRead<Report> m_read;
};

} // namespace cw
