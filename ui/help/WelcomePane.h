#pragma once

#include <QWidget>

namespace cw {

/// Stands in for the preview in an empty workspace, and names the three ways to begin.
class WelcomePane : public QWidget
{
    Q_OBJECT

public:
    WelcomePane(QAction *trySample, QAction *import, QAction *manual);
};

} // namespace cw
