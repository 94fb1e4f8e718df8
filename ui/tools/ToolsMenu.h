#pragma once

#include <QMenu>

namespace cw {

class Controller;
class PlanModel;

class ToolsMenu : public QMenu
{
    Q_OBJECT

public:
    ToolsMenu(QWidget *window, const Controller &controller, const PlanModel &model);

signals:
    void exclusionsChanged();
    void profileChosen(const QString &path);
};

} // namespace cw
