#include "tools/ToolsMenu.h"

#include "plan/PlanModel.h"
#include "profile/Entries.h"
#include "service/Controller.h"
#include "tools/CrawlCheck.h"
#include "tools/ExclusionsDialog.h"
#include "tools/RegexTester.h"
#include "tools/SchedulesDialog.h"

namespace cw {

ToolsMenu::ToolsMenu(QWidget *window, const Controller &controller, const PlanModel &model)
    : QMenu(tr("&Tools"), window)
{
    const auto add = [this](const char *objectName, const QString &text, const std::function<void()> &open) {
        addAction(text, this, open)->setObjectName(objectName);
    };
    add("regexTester", tr("&Regex tester..."), [window, &controller, &model] {
        (new RegexTester(window, controller.workspace(), {}, sampleStartUrls(model.profile())))->show();
    });
    add("crawlCheck", tr("&Crawl check..."), [window, &controller, &model] {
        (new CrawlCheck(window, model.profile(), controller.networkSetup(), controller.workspace().folder()))->show();
    });
    add("workspaceExclusions", tr("Workspace &exclusions..."), [this, window, &controller] {
        auto *dialog = new ExclusionsDialog(window, controller.workspace());
        connect(dialog, &QDialog::accepted, this, &ToolsMenu::exclusionsChanged);
        dialog->open();
    });
    add("listSchedules", tr("&Schedules..."), [this, window, &controller] {
        auto *dialog = new SchedulesDialog(window, controller.workspace());
        connect(dialog, &SchedulesDialog::profileChosen, this, &ToolsMenu::profileChosen);
        dialog->open();
    });
}

} // namespace cw
