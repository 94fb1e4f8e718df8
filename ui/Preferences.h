#pragma once

#include "base/Language.h"

#include <optional>

namespace cw {

/// Nothing means the system's language.
std::optional<QLocale::Language> chosenLanguage();
void chooseLanguage(std::optional<QLocale::Language> language);

} // namespace cw
