#include "WindowState.h"

#include <QSettings>
#include <QSplitter>
#include <QTableView>

namespace cw {

namespace {

constexpr const char *mark = "isRemembered";

} // namespace

void rememberWithWindow(QAbstractButton &button)
{
    button.setProperty(mark, true);
}

void restoreWindowState(QWidget &window)
{
    const QSettings settings;
    window.restoreGeometry(settings.value("window/geometry").toByteArray());
    for (QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        if (button->property(mark).toBool())
            button->setChecked(settings.value("window/" + button->objectName(), button->isChecked()).toBool());
    }
    for (QSplitter *splitter : window.findChildren<QSplitter *>())
        splitter->restoreState(settings.value("window/" + splitter->objectName()).toByteArray());
    for (QTableView *table : window.findChildren<QTableView *>()) {
        const QVariantList widths = settings.value("columns/" + table->objectName()).toList();
        for (int column = 0; widths.size() == table->model()->columnCount() - 1 && column < widths.size(); ++column) {
            // A hidden column has no width.
            if (const int width = widths[column].toInt(); width > 0)
                table->setColumnWidth(column, width);
        }
    }
}

void saveWindowState(const QWidget &window)
{
    QSettings settings;
    settings.setValue("window/geometry", window.saveGeometry());
    for (const QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
        if (button->property(mark).toBool())
            settings.setValue("window/" + button->objectName(), button->isChecked());
    }
    for (const QSplitter *splitter : window.findChildren<QSplitter *>())
        settings.setValue("window/" + splitter->objectName(), splitter->saveState());
    for (const QTableView *table : window.findChildren<QTableView *>()) {
        // The last column takes what is left.
        QVariantList widths;
        for (int column = 0; column + 1 < table->model()->columnCount(); ++column)
            widths << table->columnWidth(column);
        if (!table->objectName().isEmpty())
            settings.setValue("columns/" + table->objectName(), widths);
    }
}

} // namespace cw
