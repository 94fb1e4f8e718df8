#pragma once

#include <QMap>
#include <QString>

namespace cw::test {

/// Writes a libloc database: country codes by network, such as "127.0.0.2/32".
void writeCountryFile(const QString &path, const QMap<QByteArray, QByteArray> &countries);

} // namespace cw::test
