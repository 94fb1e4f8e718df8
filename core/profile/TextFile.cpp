#include "profile/TextFile.h"

#include "base/Tr.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

namespace cw {

Result<QString> readTextFile(const QString &path)
{
    constexpr qint64 largest = qint64(100) << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error::badInput(Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    // A pipe has no size, so what was read is checked too.
    QString text = file.size() > largest ? QString() : QTextStream(&file).read(largest + 1);
    if (std::max<qint64>(file.size(), text.size()) > largest)
        return Error::badInput(Tr::tr("Cannot read %1: it is larger than %2 MiB.").arg(path).arg(largest >> 20));
    if (text.contains(QChar::Null))
        return Error::badInput(
            Tr::tr("Cannot read %1: it is not a text file. Save it as UTF-8 text or CSV.").arg(path));
    return text;
}

Status writeFileAtomically(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        return Error{Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    return {};
}

} // namespace cw
