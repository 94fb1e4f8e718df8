#pragma once

#include "policy/UrlShape.h"
#include "profile/Profile.h"

#include <QStringList>

namespace cw {

/// A group of URLs that keeps growing but brings little new text.
struct Trap {
    TrapKind kind = TrapKind::None;
    uint64_t group = 0;
    /// Matches its URLs.
    std::string pattern;
    /// The parameter that carries a session id, if one does.
    std::string parameter;
    /// Pages of it that were loaded.
    QStringList samples;
    int64_t held = 0;
    bool isReleased = false;

    /// Adds the rule that keeps a crawl out of it.
    void addRuleTo(Profile &profile) const;
    QString describeRule() const;
};

/// Stable, for programs.
const char *nameOf(TrapKind kind);
QString labelOf(TrapKind kind);

} // namespace cw
