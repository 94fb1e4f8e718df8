#include "tools/MigrationDialog.h"

#include "base/Tr.h"
#include "storage/migrations/Migrations.h"
#include "widgets/Background.h"

#include <QEventLoop>
#include <QProgressDialog>

namespace cw {

Status migrateWithDialog(const Workspace &workspace)
{
    QEventLoop loop;
    std::optional<QProgressDialog> dialog;
    const auto showProgress = [&dialog](int percent) {
        if (!dialog) {
            dialog.emplace(Tr::tr("Upgrading the workspace..."), QString(), 0, 100);
            dialog->show();
        }
        dialog->setValue(percent);
    };
    Status status;
    Background<Status> migration([&](Status result) {
        status = std::move(result);
        loop.quit();
    });
    migration.start([&](const std::stop_token &) {
        return migrateWorkspace(workspace, [&](int percent) {
            QMetaObject::invokeMethod(&loop, [&showProgress, percent] { showProgress(percent); });
        });
    });
    loop.exec();
    return status;
}

} // namespace cw
