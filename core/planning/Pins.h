#pragma once

#include "planning/Prediction.h"
#include "profile/Option.h"

namespace cw {

/// A URL that the profile says must be indexed or must be skipped, and how that stands.
struct Pin {
    enum class State { Holds, Fails, Undecided };

    const Option *option;
    int line;
    QString url;
    State state;
    QString message;

    QString describe() const;
};

std::vector<Pin> checkPins(const Prediction &prediction, Database *database);

/// Pins the URL one way, and takes it off the other list.
void pin(Profile &profile, const QString &url, bool mustBeIndexed);

} // namespace cw
