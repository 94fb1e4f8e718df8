#include "support/Files.h"

#include <QDir>
#include <QJsonDocument>

namespace cw::test {

QString conformancePath(const QString &name)
{
    return qEnvironmentVariable("CRAWLWRIGHT_CONFORMANCE") + '/' + name;
}

bool hasConformanceCases()
{
    return QDir(conformancePath("robots")).exists();
}

QString sourcePath(const QString &name)
{
    return qEnvironmentVariable("CRAWLWRIGHT_SOURCE") + '/' + name;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qUtf8Printable(path));
    return file.readAll();
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
}

QList<QJsonObject> parseJsonLines(const QByteArray &lines)
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : lines.split('\n')) {
        if (line.isEmpty())
            continue;
        const QJsonDocument document = QJsonDocument::fromJson(line);
        if (!document.isObject())
            qFatal("Not a JSON object: %s", line.constData());
        objects << document.object();
    }
    return objects;
}

} // namespace cw::test
