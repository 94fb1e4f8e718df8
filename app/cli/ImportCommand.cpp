#include "base/JsonLine.h"
#include "base/Tr.h"
#include "cli/Invocation.h"
#include "profile/Import.h"
#include "service/Protocol.h"

#include <QJsonArray>

namespace cw::cli {

Exit runImport(const Invocation &invocation)
{
    const QString folder = invocation.options.value("output");
    if (folder.isEmpty())
        return fail(Error::badInput(Tr::tr("import needs -o DIR, the folder for the profiles.")));
    Exit exit = Exit::Done;
    for (Imported &imported : importFiles(invocation.arguments)) {
        QString path;
        if (imported.faults.isEmpty()) {
            const Result<QString> saved = saveProfileIn(folder, imported.profile);
            if (!saved)
                return fail(saved.error());
            path = *saved;
            imported.notes << describeRisks(imported.profile);
        } else {
            exit = Exit::BadUsage;
            printNotice(Tr::tr("Refused: %1: %2").arg(imported.place, imported.faults.join(' ')));
        }
        if (invocation.wantsJson()) {
            printBytes(toLine({{"source", imported.place},
                               {"file", path.isEmpty() ? QJsonValue() : path},
                               {"notes", QJsonArray::fromStringList(imported.notes)},
                               {"faults", QJsonArray::fromStringList(imported.faults)}}));
        } else {
            printLine(describeImport(imported, path));
        }
    }
    return exit;
}

} // namespace cw::cli
