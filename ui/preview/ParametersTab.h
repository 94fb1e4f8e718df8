#pragma once

#include "plan/PlanModel.h"
#include "planning/ParameterRule.h"
#include "planning/SiteMap.h"

#include <QWidget>

namespace cw {

class GridModel;
class TableView;

/// The site's query parameters, how many URLs each makes, and what to do about it.
class ParametersTab : public QWidget
{
    Q_OBJECT

public:
    explicit ParametersTab(PlanModel &model);

    /// May be null.
    void setMap(const SiteMap *map);

private:
    void enableActions();

    PlanModel &m_model;
    GridModel *m_rows;
    TableView *m_table;
};

} // namespace cw
