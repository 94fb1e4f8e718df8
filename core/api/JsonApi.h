#pragma once

#include "api/Backend.h"

namespace cw {

/// The calls below /api/v1, which docs/openapi.yaml describes.
ApiAnswer answerJson(const ApiCall &call, Backend &backend);

} // namespace cw
