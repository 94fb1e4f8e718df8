#pragma once

#include "monitor/LogModel.h"
#include "widgets/TableView.h"

namespace cw {

/// The log's rows. It follows their end until the user scrolls away or selects one.
class LogTable : public TableView
{
    Q_OBJECT

public:
    static constexpr size_t mostSelectedRows = 20'000;

    explicit LogTable(LogModel *log);

    QAction *const follow;

    /// Reads the selected rows, or says that there are too many.
    void withSelection(std::function<void(const std::vector<UrlRow> &)> take);

private:
    void copy() override;

    LogModel *m_log;
};

} // namespace cw
