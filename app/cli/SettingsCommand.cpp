#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "engine/SettingChanges.h"

#include <QJsonDocument>

namespace cw::cli {

Exit runSettings(const Invocation &invocation)
{
    const Workspace workspace = invocation.workspace();
    QMap<QString, QString> values;
    for (const QString &setting : invocation.options.values("set")) {
        if (!setting.contains('='))
            return fail(Error::badInput(Tr::tr("--set takes NAME=VALUE.")));
        values[setting.section('=', 0, 0)] = setting.section('=', 1);
    }
    const Result<QString> note =
        values.isEmpty() ? QString() : changeSettings(workspace, values, *invocation.network.secrets);
    const Result<WorkspaceSettings> settings = note ? WorkspaceSettings::read(workspace.folder()) : note.error();
    if (!settings)
        return fail(settings.error());
    if (!note->isEmpty())
        printNotice(*note);
    const QByteArray json = settings->toJson();
    printBytes(invocation.wantsJson() ? toLine(QJsonDocument::fromJson(json).object()) : json);
    return Exit::Done;
}

} // namespace cw::cli
