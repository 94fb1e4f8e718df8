#pragma once

#include <QJsonObject>

namespace cw::test {

/// The path of a file among the public test cases, which are not part of the repository.
QString conformancePath(const QString &name);
bool hasConformanceCases();
inline constexpr const char *noConformanceCases = "The public test cases are absent; see docs/testing.md.";

/// The path of a file in the repository.
QString sourcePath(const QString &name);

QByteArray readFile(const QString &path);
void writeFile(const QString &path, const QByteArray &bytes);
QList<QJsonObject> parseJsonLines(const QByteArray &lines);

} // namespace cw::test
