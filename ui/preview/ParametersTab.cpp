#include "preview/ParametersTab.h"

#include "base/Tr.h"
#include "widgets/Actions.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/TableView.h"

namespace cw {

namespace {

constexpr size_t mostParameters = 200;

QString labelOf(ParameterRule rule)
{
    return QStringList{ParametersTab::tr("Keep"), ParametersTab::tr("Strip"),
                       ParametersTab::tr("Do not follow")}[int(rule)];
}

} // namespace

ParametersTab::ParametersTab(PlanModel &model)
    : m_model(model),
      m_rows(new GridModel({{tr("Parameter")}, {tr("URLs"), true}, {tr("Values"), true}, {tr("Rule")}, {tr("Example")}},
                           this)),
      m_table(new TableView(m_rows))
{
    m_table->setNames("parameters", tr("Query parameters"));
    m_table->setColumnWidths({14, 9, 9, 14});
    m_table->setEmptyText(tr("No URL of the map has a query."));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    QBoxLayout *buttons = rowOf({});
    for (const auto &[rule, name] :
         {std::pair(ParameterRule::Keep, "keepParameter"), std::pair(ParameterRule::Strip, "stripParameter"),
          std::pair(ParameterRule::DoNotFollow, "avoidParameter")}) {
        QAction *action = newAction(this, name, labelOf(rule));
        m_table->addAction(action);
        buttons->addWidget(newButtonFor(action));
        connect(action, &QAction::triggered, this, [this, chosen = rule] {
            m_model.edit([&](Profile &profile) {
                for (const int row : m_table->selectedRows(mostParameters))
                    setRule(profile, m_rows->keyOf(row).toStdString(), chosen);
            });
        });
    }
    buttons->addStretch();
    setLayout(columnOf({m_table, buttons}));
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ParametersTab::enableActions);
    enableActions();
}

void ParametersTab::enableActions()
{
    for (QAction *action : m_table->actions())
        action->setEnabled(m_table->selectionModel()->hasSelection());
}

void ParametersTab::setMap(const SiteMap *map)
{
    std::vector<GridModel::Row> rows;
    for (size_t index = 0; map && index < std::min(map->parameters.size(), mostParameters); ++index) {
        const MapParameter &parameter = map->parameters[index];
        const ParameterRule rule = ruleFor(m_model.profile(), parameter.name);
        rows.push_back({{toQString(parameter.name)},
                        TableModel::Cell::number(parameter.urls),
                        TableModel::Cell::number(parameter.values),
                        {labelOf(rule), rule == ParameterRule::Keep ? Outcome::Rejected : Outcome::Held},
                        {toQString(map->urls[parameter.example].href())}});
    }
    m_rows->setRows(std::move(rows));
    enableActions();
}

} // namespace cw
