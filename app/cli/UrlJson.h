#pragma once

#include "publish/Tables.h"

namespace cw::cli {

/// A URL object that may say "unknown", with the message of a preview or an explanation.
inline QJsonObject toJson(const UrlRow &row, bool isUnknown, const QString &message)
{
    QJsonObject object = cw::toJson(row);
    object.insert("message", message);
    if (isUnknown) {
        object.insert("outcome", "unknown");
        object.insert("reason", "unknown");
    }
    return object;
}

} // namespace cw::cli
