#pragma once

#include <QMenu>

namespace cw {

class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    HelpMenu(QWidget *window, QAction *trySample);

    QAction *manualAction() const { return m_manual; }

private:
    QAction *m_manual;
};

} // namespace cw
