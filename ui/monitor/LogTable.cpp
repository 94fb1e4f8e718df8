#include "monitor/LogTable.h"

#include "widgets/Actions.h"
#include "widgets/Question.h"

#include <QHeaderView>
#include <QScrollBar>

namespace cw {

namespace {

void copyColumns(const std::vector<UrlRow> &rows, int first, int last)
{
    QList<QStringList> grid;
    for (const UrlRow &row : rows) {
        QStringList &cells = grid.emplace_back();
        for (int column = first; column <= last; ++column)
            cells << LogModel::cellOf(row, column).text;
    }
    copyToClipboard(grid);
}

} // namespace

LogTable::LogTable(LogModel *log) : TableView(log), follow(newAction(this, "followLog", tr("Follo&w"))), m_log(log)
{
    setNames("log", tr("Log"));
    setColumnWidths({10, 11, 7, 10});
    horizontalHeader()->setSectionResizeMode(LogModel::UrlColumn, QHeaderView::Stretch);
    follow->setCheckable(true);
    follow->setChecked(true);

    QScrollBar *bar = verticalScrollBar();
    const auto keepUp = [this, bar] {
        if (follow->isChecked())
            bar->setValue(bar->maximum());
    };
    connect(follow, &QAction::toggled, this, keepUp);
    connect(bar, &QScrollBar::rangeChanged, this, keepUp);
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (value < bar->maximum())
            follow->setChecked(false);
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &selected) {
        if (!selected.isEmpty())
            follow->setChecked(false);
    });
    connect(this, &TableView::visibleRowsChanged, this,
            [this] { m_log->prepare(visibleRows().first, visibleRows().count); });

    connect(addAction(tr("Copy")), &QAction::triggered, this, &LogTable::copy);
    connect(addAction(tr("Copy URL")), &QAction::triggered, this, [this] {
        withSelection(
            [](const std::vector<UrlRow> &rows) { copyColumns(rows, LogModel::UrlColumn, LogModel::UrlColumn); });
    });
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void LogTable::withSelection(std::function<void(const std::vector<UrlRow> &)> take)
{
    const std::vector<int> rows = selectedRows(mostSelectedRows + 1);
    if (rows.size() > mostSelectedRows)
        tell(this,
             tr("Select at most %L1 rows. The command \"export urls\" writes the whole log.").arg(mostSelectedRows));
    else if (!rows.empty())
        m_log->fetch(rows, std::move(take));
}

void LogTable::copy()
{
    withSelection(
        [](const std::vector<UrlRow> &rows) { copyColumns(rows, LogModel::TimeColumn, LogModel::DetailColumn); });
}

} // namespace cw
