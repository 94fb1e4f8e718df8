#include "tools/SchedulesDialog.h"

#include "base/DateTime.h"
#include "base/Tr.h"
#include "profile/Library.h"
#include "widgets/GridModel.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"

#include <QPushButton>
#include <QTimer>

namespace cw {

namespace {

constexpr int pathColumn = 4;

} // namespace

SchedulesDialog::SchedulesDialog(QWidget *parent, const Workspace &workspace)
    : Dialog(parent, tr("Schedules"), QDialogButtonBox::Close, {115, 20}),
      m_rows(
          new GridModel({{tr("Profile")}, {tr("Repeats")}, {tr("Last run")}, {tr("Next run")}, {}}, this, pathColumn)),
      m_table(new TableView(m_rows)), m_reading([this](const Entries &entries) { showEntries(entries); })
{
    m_table->setNames("schedules", windowTitle());
    m_table->setColumnWidths({28, 26, 26});
    m_table->hideColumn(pathColumn);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    content->addLayout(columnOf({new PlainLabel(tr("Schedules run while this window or \"crawlwright-cli serve\" is "
                                                   "running. A run that was missed happens once.")),
                                 {m_table, 1}}));
    QPushButton *edit = buttons->addButton(tr("&Edit profile"), QDialogButtonBox::AcceptRole);
    edit->setObjectName("editScheduleButton");
    edit->setEnabled(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, edit,
            [edit](const QModelIndex &row) { edit->setEnabled(row.isValid()); });
    connect(m_table, &TableView::activated, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this,
            [this] { emit profileChosen(m_rows->keyOf(m_table->currentIndex().row())); });

    const auto read = [this, book = std::make_shared<ScheduleBook>(workspace)] {
        if (!m_reading.isBusy())
            m_reading.start([book](const std::stop_token &) { return book->read(wallNow()); });
    };
    auto *timer = new QTimer(this);
    timer->callOnTimeout(this, read);
    timer->start(Seconds(1));
    read();
}

void SchedulesDialog::showEntries(const Entries &entries)
{
    m_table->setEmptyText(
        entries ? tr("No saved profile has a schedule. Give one a \"Repeat\" under \"Schedule and Solr\", and save it.")
                : entries.error().message);
    std::vector<GridModel::Row> rows;
    for (const ScheduledProfile &entry : entries ? *entries : std::vector<ScheduledProfile>()) {
        const WallTime last = entry.run.lastStart;
        rows.push_back({{titleOfProfileFile(entry.path)},
                        {toQString(entry.profile.schedule)},
                        {last == WallTime() ? tr("Never") : locale().toString(toDateTime(last), QLocale::ShortFormat)},
                        {entry.describeNext(), entry.fault.isEmpty() ? std::nullopt : std::optional(Outcome::Failed)},
                        {entry.path}});
    }
    m_rows->setRows(std::move(rows));
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(m_rows->index(0, 0));
}

} // namespace cw
