#include "widgets/TableView.h"

#include "publish/TableWriter.h"
#include "widgets/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cw {

namespace {

class CellDelegate : public QStyledItemDelegate
{
public:
    CellDelegate(const TableModel &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Shares shares = m_model.cell(index.row(), index.column()).shares;
        if (shares.empty()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        const int margin = option.rect.height() / 4;
        paintShares(*painter, option.rect.adjusted(margin, margin, -margin, -margin), shares, option.palette);
    }

private:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // The end of a URL says as much as its beginning, and where there is room for only one, more.
        const bool isNarrow = option->rect.width() < 40 * option->fontMetrics.averageCharWidth();
        option->textElideMode = !option->text.startsWith("http") ? Qt::ElideRight
                                : isNarrow                       ? Qt::ElideLeft
                                                                 : Qt::ElideMiddle;
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += TableModel::gapAfterNumbers;
    }

    const TableModel &m_model;
};

} // namespace

TableView::TableView(TableModel *model, QWidget *parent) : QTableView(parent)
{
    QTableView::setModel(model);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    // Otherwise the header walks every selected row whenever it is painted.
    horizontalHeader()->setSelectionModel(new QItemSelectionModel(model, this));
    setItemDelegate(new CellDelegate(*model, this));
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TableView::visibleRowsChanged);
}

void TableView::setNames(const char *objectName, const QString &accessibleName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
}

TableView::Rows TableView::visibleRows() const
{
    return {verticalScrollBar()->value(), viewport()->height() / verticalHeader()->defaultSectionSize() + 2};
}

std::vector<int> TableView::selectedRows(size_t limit) const
{
    // By ranges, because a list of a million indexes takes seconds to make.
    QItemSelection ranges = selectionModel()->selection();
    std::ranges::sort(ranges, {}, &QItemSelectionRange::top);
    std::vector<int> rows;
    for (const QItemSelectionRange &range : std::as_const(ranges)) {
        for (int row = rows.empty() ? range.top() : std::max(range.top(), rows.back() + 1);
             row <= range.bottom() && rows.size() < limit; ++row)
            rows.push_back(row);
    }
    return rows;
}

void TableView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    emit visibleRowsChanged();
}

void TableView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void TableView::setColumnWidths(std::initializer_list<int> widths)
{
    for (int column = 0; const int width : widths) {
        // A translated heading may be longer.
        setColumnWidth(column, std::max(width * fontMetrics().averageCharWidth(),
                                        fontMetrics().horizontalAdvance(
                                            model()->headerData(column, Qt::Horizontal).toString() + "xx")));
        ++column;
    }
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(mutedText(palette()));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTableView::keyPressEvent(event);
}

void TableView::copy()
{
    QList<QStringList> grid;
    for (const int row : selectedRows(size_t(model()->rowCount()))) {
        QStringList &cells = grid.emplace_back();
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (!isColumnHidden(column))
                cells << model()->index(row, column).data().toString();
        }
    }
    copyToClipboard(grid);
}

void copyToClipboard(const QList<QStringList> &grid)
{
    QStringList lines;
    for (QStringList cells : grid) {
        for (QString &cell : cells) {
            cell = asSpreadsheetText(cell.simplified());
            // Pasting would take the quotes off, and lay bare what they hold.
            if (cell.startsWith('"'))
                cell.prepend('\'');
        }
        lines << cells.join('\t');
    }
    QGuiApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace cw
