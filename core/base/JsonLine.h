#pragma once

#include <QJsonDocument>
#include <QJsonObject>

namespace cw {

inline QByteArray toLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace cw
