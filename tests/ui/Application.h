#pragma once

#include "MainWindow.h"
#include "plan/PlanModel.h"
#include "service/Controller.h"
#include "support/TestCrawler.h"
#include "widgets/Remarks.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace cw::test {

/// Keeps the window's settings out of the user's own.
struct TemporarySettings {
    TemporarySettings()
    {
        QCoreApplication::setOrganizationName("crawlwright-test");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
    }

    QTemporaryDir folder;
};

inline constexpr int patience = 60'000;

/// Set CRAWLWRIGHT_SCREENSHOTS to a folder to see what the tests saw.
inline void saveScreenshot(QWidget &widget, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("CRAWLWRIGHT_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(50);
        widget.grab().save(folder + '/' + name + ".png");
    }
}

/// The program as main() wires it, with a user's hands.
struct Application {
    explicit Application(const QString &workspace)
        : controller(Workspace(workspace), loopbackNetwork()), window(controller)
    {
        for (const QTableView *table : window.findChildren<QTableView *>())
            new QAbstractItemModelTester(table->model(), table->model());
        new QAbstractItemModelTester(find<QTreeView>("siteTree")->model(), &window);
        window.show();
        activate();
    }

    void activate()
    {
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window, patience))
            qFatal("The window does not appear");
    }

    template <typename T>
    T *find(const QString &name) const
    {
        T *found = window.findChild<T *>(name);
        if (!found)
            qFatal("The window has no %s", qPrintable(name));
        return found;
    }

    /// Of a name that several pages have: the one in the page that is shown.
    template <typename T>
    T *visible(const QString &name) const
    {
        return window.centralWidget()->findChild<QStackedWidget *>()->currentWidget()->findChild<T *>(name);
    }

    QPushButton *button(const QString &action) const { return find<QPushButton>(action + "Button"); }
    QString state() const { return find<QLabel>("crawlState")->isVisible() ? find<QLabel>("crawlState")->text() : ""; }
    int count(const QString &outcome) const { return find<QLabel>(outcome + "Count")->text().toInt(); }
    int rows(const QString &table) const { return find<QTableView>(table)->model()->rowCount(); }
    QString cell(const QString &table, int row, int column) const
    {
        return find<QTableView>(table)->model()->index(row, column).data().toString();
    }
    /// -1 if no row has this text in that column.
    int rowWith(const QString &table, int column, const QString &text) const
    {
        const QAbstractItemModel *model = find<QTableView>(table)->model();
        const QModelIndexList found =
            model->match(model->index(0, column), Qt::DisplayRole, text, 1, Qt::MatchContains);
        return found.isEmpty() ? -1 : found.front().row();
    }
    QString text(const QString &label) const { return find<QLabel>(label)->text(); }
    void screenshot(const QString &name) { saveScreenshot(window, name); }

    void clickRow(const QString &table, int row) const
    {
        auto *view = find<QTableView>(table);
        const QModelIndex cell = view->model()->index(row, view->columnAt(1));
        view->scrollTo(cell);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(cell).center());
    }

    void openTab(const QString &title, const QString &tabs = "monitorTabs") const
    {
        QTabBar *bar = find<QTabWidget>(tabs)->tabBar();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).remove('&').startsWith(title))
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
    }

    /// Starts a crawl as another front end would, and opens its page.
    QString start(const QString &url, const QStringList &settings = {})
    {
        QString handle;
        controller.submit({.command = Command::Start, .profile = profileFor(url, settings)}, &window,
                          [&](const Reply &reply) { handle = reply ? reply->front().handle : reply.error().message; });
        const QTreeWidgetItem *crawls = find<Sidebar>("sidebar")->topLevelItem(2);
        const int before = crawls->childCount();
        if (!QTest::qWaitFor([&] { return !handle.isEmpty() && crawls->childCount() > before; }, patience))
            qFatal("The crawl does not start: %s", qPrintable(handle));
        find<Sidebar>("sidebar")->setCurrentItem(crawls->child(0));
        QCoreApplication::processEvents();
        return handle;
    }

    void click(const QString &action) const
    {
        QPushButton *target = button(action);
        if (!QTest::qWaitFor([target] { return target->isVisible() && target->isEnabled(); }))
            qFatal("%s cannot be clicked", qPrintable(action));
        QTest::mouseClick(target, Qt::LeftButton);
    }

    void type(const QString &option, const QString &text) const
    {
        auto *field = find<QPlainTextEdit>(option);
        field->clear();
        QTest::keyClicks(field, text);
    }

    void search(const QString &query)
    {
        activate();
        QTest::keySequence(&window, QKeySequence::Find);
        QTest::keyClicks(QApplication::focusWidget(), query);
    }

    void choose(const QString &entry) const
    {
        auto *sidebar = find<Sidebar>("sidebar");
        const QRect place = sidebar->visualItemRect(sidebar->findItems(entry, Qt::MatchRecursive).value(0));
        QTest::mouseClick(sidebar->viewport(), Qt::LeftButton, {}, place.center());
    }

    /// In the preview's tree, below its only host.
    void chooseFolder(const QStringList &path) const
    {
        auto *tree = find<QTreeView>("siteTree");
        QModelIndex folder = tree->model()->index(0, 0);
        for (const QString &name : path) {
            tree->expand(folder);
            folder = tree->model()->match(tree->model()->index(0, 0, folder), Qt::DisplayRole, name).value(0);
        }
        tree->setCurrentIndex(folder);
    }

    QStringList crawlStates() const
    {
        const QTreeWidgetItem *crawls = find<Sidebar>("sidebar")->topLevelItem(2);
        QStringList states;
        for (int row = 0; row < crawls->childCount(); ++row)
            states << crawls->child(row)->text(1);
        return states;
    }

    const Profile &profile() const { return window.findChild<PlanModel *>()->profile(); }
    QString remarks(const QString &field) const { return find<Remarks>(field + ".remarks")->text(); }

    /// The first offer below a field.
    void useCorrection(const QString &field) const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        find<Remarks>(field + ".remarks")->findChild<QPushButton *>()->click();
    }

    /// Waits for the dialog of this type that is open.
    template <typename T>
    T *dialog() const
    {
        T *found = nullptr;
        const bool isOpen = QTest::qWaitFor(
            [&] {
                for (T *candidate : window.findChildren<T *>())
                    found = candidate->isVisible() ? candidate : found;
                return found != nullptr;
            },
            patience);
        if (!isOpen)
            qFatal("No dialog opens");
        return found;
    }

    Controller controller;
    MainWindow window;
};

} // namespace cw::test
