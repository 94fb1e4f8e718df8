#pragma once

#include "base/Result.h"

#include <string>

namespace cw {

Status checkCaFile(const QString &path);
/// The key of the first certificate in a PEM or DER file, in the form of CURLOPT_PINNEDPUBLICKEY.
Result<std::string> pinOf(const QString &certificateFile);

} // namespace cw
