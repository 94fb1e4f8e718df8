#pragma once

#include "planning/Summary.h"
#include "profile/Option.h"

namespace cw {

/// What the map shows to be probably not as the user meant it.
std::vector<Problem> findMapWarnings(const Prediction &prediction, const Summary &summary);

} // namespace cw
