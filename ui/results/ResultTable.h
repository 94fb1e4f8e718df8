#pragma once

#include "widgets/GridModel.h"
#include "widgets/TableView.h"

namespace cw {

/// A table that reads itself from the workspace, and can be sorted by a click on a column.
class ResultTable : public TableView
{
    Q_OBJECT

public:
    struct Source {
        QString handle;
        /// For a comparison.
        QString olderHandle;
        /// Shows only the rows that have this text.
        QString filter;

        bool operator==(const Source &) const = default;
    };

    /// Reads again, and keeps the selection if the source is the same.
    void load(const Source &source);
    /// The first column of the current row; empty if there is none.
    QString currentUrl() const { return m_currentUrl; }
    const QString &summary() const { return m_summary; }

signals:
    void loaded();
    void currentUrlChanged();

protected:
    /// `whenEmpty` says what it means that there are no rows.
    ResultTable(std::vector<TableModel::Column> columns, int keyColumn, QString whenEmpty);

    virtual void read() = 0;
    /// After the rows have been set.
    void finishLoading(const QString &summary, const QString &emptyTextOverride);
    void noteCurrentUrl();
    GridModel &grid() const { return *static_cast<GridModel *>(model()); }
    const Source &source() const { return m_source; }
    /// -1 until the user has chosen one.
    int sortColumn() const;
    bool descends() const;

private:
    const QString m_whenEmpty;
    Source m_source;
    QString m_summary;
    QString m_currentUrl;
};

} // namespace cw
