#pragma once

#include "base/Result.h"

#include <QJsonObject>
#include <QMap>

namespace cw {

struct ApiCall {
    QString method;
    /// As it was sent, with its query.
    QByteArray target;
    QString path;
    /// Names in lower case.
    QMap<QString, QString> headers;
    QByteArray body;
    /// Of the query and of a form, in the order given.
    QList<std::pair<QString, QString>> parameters;

    /// Of a repeated name, the first counts.
    std::optional<QString> parameter(const QString &name) const;
};

struct ApiAnswer {
    int status = 200;
    QByteArray body;
    QByteArray type = "application/json";

    static ApiAnswer of(const QJsonObject &object, int status = 200);
    static ApiAnswer refusal(int status, const QString &message);
    /// 400 for bad input, and otherwise 409.
    static ApiAnswer failure(const Error &error);
};

} // namespace cw
