#include "help/HelpMenu.h"

#include "help/ManualDialog.h"
#include "widgets/Actions.h"
#include "widgets/Question.h"

#include <QApplication>

namespace cw {

HelpMenu::HelpMenu(QWidget *window, QAction *trySample)
    : QMenu(tr("&Help"), window), m_manual(newAction(this, "manual", tr("&Manual"), Qt::Key_F1))
{
    connect(m_manual, &QAction::triggered, window, [window] {
        Dialog *open = window->findChild<ManualDialog *>();
        Dialog *manual = open ? open : new ManualDialog(window);
        manual->show();
        manual->activateWindow();
    });
    addActions({m_manual, trySample});
    addSeparator();
    QAction *about = addAction(tr("&About Crawlwright"), window, [window] {
        QMessageBox *box = newQuestion(
            window, "Crawlwright " CRAWLWRIGHT_VERSION,
            tr("Free software under the GNU General Public License, version 3 or later, without any warranty.") +
                "\n\n" + tr("The German translation was made by a machine."));
        box->setIconPixmap(QApplication::windowIcon().pixmap(4 * box->fontMetrics().height()));
        box->open();
    });
    about->setObjectName("about");
    about->setMenuRole(QAction::AboutRole);
}

} // namespace cw
