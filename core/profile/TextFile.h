#pragma once

#include "base/Result.h"

namespace cw {

/// A file that a user brings: UTF-8, or what its byte order mark says. Errors name the file.
Result<QString> readTextFile(const QString &path);

/// Replaces the file whole or not at all.
Status writeFileAtomically(const QString &path, const QByteArray &bytes);

} // namespace cw
