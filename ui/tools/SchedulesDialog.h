#pragma once

#include "service/ScheduleBook.h"
#include "widgets/Background.h"
#include "widgets/Dialog.h"

namespace cw {

class GridModel;
class TableView;

/// Lists the saved profiles that have a schedule, and when each runs next.
class SchedulesDialog : public Dialog
{
    Q_OBJECT

public:
    SchedulesDialog(QWidget *parent, const Workspace &workspace);

signals:
    void profileChosen(const QString &path);

private:
    using Entries = Result<std::vector<ScheduledProfile>>;

    void showEntries(const Entries &entries);

    GridModel *m_rows;
    TableView *m_table;
    Background<Entries> m_reading;
};

} // namespace cw
