#pragma once

#include "profile/Option.h"

namespace cw {

/// Every option, in the order of the form. The form, validation, the profile file and --set all read this.
std::span<const Option> allOptions();

inline bool isMustMatch(const QString &optionName)
{
    return optionName.endsWith("mustmatch", Qt::CaseInsensitive);
}

/// The must-not-match option of a must-match one, and the other way round; else null.
const Option *oppositeOf(const Option &option);

QString titleOf(OptionGroup group);

} // namespace cw
