#pragma once

#include "profile/Import.h"
#include "profile/YacyForms.h"

namespace cw {

/// The profile that does what YaCy really did with these parameters, where that is safe.
Imported importYacy(const YacyStart &start);

} // namespace cw
