#pragma once

#include "widgets/TableModel.h"

#include <QTableView>

namespace cw {

/// A read-only table of rows that says what to expect while it is empty. Copy takes whole rows, never elided.
class TableView : public QTableView
{
    Q_OBJECT

public:
    struct Rows {
        int first = 0;
        int count = 0;
    };

    explicit TableView(TableModel *model, QWidget *parent = nullptr);

    /// Names it for tests, for screen readers, and for remembering its columns.
    void setNames(const char *objectName, const QString &accessibleName);
    void setEmptyText(const QString &text);
    /// In average characters of the font.
    void setColumnWidths(std::initializer_list<int> widths);

    /// Those that the view has room for, whether or not they exist.
    Rows visibleRows() const;
    /// In order, and no more than the limit.
    std::vector<int> selectedRows(size_t limit) const;

signals:
    void visibleRowsChanged();

protected:
    virtual void copy();
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QString m_emptyText;
};

/// As tab-separated text, in which no cell is a formula to a spreadsheet.
void copyToClipboard(const QList<QStringList> &grid);

} // namespace cw
