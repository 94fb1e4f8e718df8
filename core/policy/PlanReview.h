#pragma once

#include "profile/Option.h"
#include "profile/PatternAdvice.h"

#include <QStringList>

/// What is probably wrong with a plan, as far as that shows without the network.
namespace cw {

/// Texts of the sort that a pattern option is tested on.
Lines samplesFor(const Option &option, const Profile &profile);

/// Something that is allowed, but probably not what the user meant.
struct Warning {
    Problem problem;
    std::optional<Correction> correction;
};

/// Also gives corrections for lines that are not valid.
std::vector<Warning> findWarnings(const Profile &profile);

/// Replaces a line of a pattern option, counted from 1.
void applyCorrection(Profile &profile, const Option &option, int line, const Correction &correction);

} // namespace cw
